//! Every public item of release 0.1.0, used in the strictest way that an outside program could. It is never run:
//! a break fails to compile. Lines are added here at each release, and none is ever changed.
#![allow(dead_code, clippy::type_complexity)]

/// Each type has all of the traits.
macro_rules! implement {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            fn check<T: $($traits)+>() {}
            $(let _ = check::<$type>;)+
        };
    };
}

/// Each item has this type.
macro_rules! typed {
    ($($item:expr => $type:ty;)+) => {
        $(const _: fn() -> $type = || $item;)+
    };
}

/// A `non_exhaustive` struct has at least these fields.
macro_rules! has_fields {
    ($struct:ty { $($field:ident: $type:ty),+ }) => {
        const _: fn($struct) = |value| { $(let _: $type = value.$field;)+ };
    };
}

/// A struct or a variant has exactly these fields, since a literal must name them all.
macro_rules! is_exactly {
    ($($($name:ident)::+ { $($field:ident: $type:ty),* })+) => {
        $(const _: fn($($type),*) = |$($field),*| { let _ = $($name)::+ { $($field),* }; };)+
    };
}

mod protocol_items;
mod protocol_traits;
mod server_items;
