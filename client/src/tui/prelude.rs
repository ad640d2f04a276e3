//! What nearly every screen and widget is written in: the game's types, areas, styled text, keys and the canvas.

pub use std::time::{Duration, Instant};

pub use protocol::{CodeTerms, Direction, Happening, Order, Race, Seat, Square};
pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Alignment, Flex, Layout, Margin, Position, Rect, Size};
pub use ratatui::style::{Color, Style, Stylize};
pub use ratatui::text::{Line, Span};
pub use room::Room;
pub use words::{Label, say};

pub(super) use super::area::*;
pub(super) use super::canvas::*;
pub(super) use super::column::Column;
pub(super) use super::keys::{self, Binding, Command, bind, offered};
pub(super) use super::palette::{self, *};
pub(super) use super::pixels::{Pixels, Point};
pub(super) use super::screen::{Intent, Press, Screen, earliest};
pub(super) use super::styled::*;
pub(super) use crate::files::Profile;
pub(super) use crate::session::{Choice, Step};
pub(super) use crate::table::Table;
pub(super) use crate::text;
