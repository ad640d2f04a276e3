//! What nearly every screen and widget is written in: areas, styled text, colours, seats, keys and the canvas.

pub use std::time::{Duration, Instant};

pub use protocol::{Direction, Seat, Square};
pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Alignment, Flex, Layout, Margin, Position, Rect, Size};
pub use ratatui::style::{Color, Style, Stylize};
pub use ratatui::text::{Line, Span};
pub use words::{Label, say};

pub use super::canvas::*;
pub(super) use super::keys::{self, Binding, Command, letter};
pub(super) use super::palette::{self, *};
pub use super::screen::{Intent, Press, Screen};
pub(super) use crate::text;
