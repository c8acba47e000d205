//! What is made from the table of routes: the enum, its addresses, its screens, and the loader's list.

use std::collections::BTreeMap;

use super::{ROWS, address};
use crate::game_kind::Kind;

/// `routes.rs` tells how a row is written.
macro_rules! routes {
    ($(in $part:ident {$(
        $(#[$doc:meta])*
        $variant:ident $(($($field:ident: $type:ty),+))? = $template:literal
            => $screen:ident $(, with $board:ident)?;
    )+})+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Route {
            $($($(#[$doc])* $variant $(($($type),+))?,)+)+
        }

        const ROWS: &[table::Row] = &[$($(
            table::Row { template: $template, part: stringify!($part), boards: &[$(table::With::$board)?] },
        )+)+];

        impl Route {
            fn from_segments(segments: &[&str]) -> Option<Self> {
                $($(
                    if let Some(fields) = address::fields($template, segments)
                        && let [$($($field),+)?] = fields[..]
                        $($(&& let Some($field) = <$type as address::Field>::read($field))+)?
                    {
                        return Some(Self::$variant $(($($field),+))?);
                    }
                )+)+
                None
            }

            /// The route's screen; or, until its part has come, a wait or a failure with a retry.
            pub fn screen(self) -> yew::Html {
                match self {$(
                    $(Self::$variant { .. })|+ => {
                        // Names only this part's screens, so that the splitter puts only those in its file.
                        fn view(route: Route) -> yew::Html {
                            match route {
                                $(Route::$variant $(($($field),+))? => $crate::screens::$screen($($($field),+)?),)+
                                _ => unreachable!("the outer match chose this part"),
                            }
                        }
                        table::show!(view(self), in $part)
                    }
                )+}
            }
        }

        impl std::fmt::Display for Route {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let fragment = match self {
                    $($(Self::$variant $(($($field),+))? => address::write($template, &[$($($field),+)?]),)+)+
                };
                out.write_str(&fragment)
            }
        }
    };
}

/// Calls `view`: at once if it is in the main wasm, or else once its part has come.
macro_rules! show {
    ($view:ident($route:expr), in main) => {
        $view($route)
    };
    ($view:ident($route:expr), in $part:ident) => {{
        $crate::widgets::lazy_view!(
            #[allow(non_upper_case_globals)]
            static $part: Route = $view, in $part
        );
        $part.show($crate::widgets::Placement::Screen, $route)
    }};
}

pub(super) use {routes, show};

/// What the loader needs to know of a route.
pub struct Row {
    pub template: &'static str,
    pub part: &'static str,
    pub boards: &'static [With],
}

/// What a screen opens on that has a part of its own.
pub enum With {
    LiveSelector,
    BullsCowsBoard,
    HangmanBoard,
    BoardInAddress,
    /// Only the link's token says which, and the loader does not read tokens.
    BothBoards,
}

impl With {
    fn parts(&self, kind_in_address: Kind) -> &'static [&'static str] {
        match (self, kind_in_address) {
            (Self::LiveSelector, _) => &["selector"],
            (Self::BullsCowsBoard, _) | (Self::BoardInAddress, Kind::BullsCows) => &["numbers"],
            (Self::HangmanBoard, _) | (Self::BoardInAddress, Kind::Hangman) => &["letters"],
            (Self::BothBoards, _) => &["numbers", "letters"],
        }
    }
}

/// The parts to fetch with the page, by how an address starts. The longest start that fits is the one that counts.
pub fn parts_by_address() -> BTreeMap<String, Vec<&'static str>> {
    let mut by_address = BTreeMap::new();
    // A damaged address needs no head start, and would hide the row of the whole one.
    for row in ROWS.iter().filter(|row| !row.template.contains('*')) {
        for kind in Kind::ALL {
            let mut parts = if row.part == "main" { Vec::new() } else { vec![row.part] };
            parts.extend(row.boards.iter().flat_map(|board| board.parts(kind)));
            by_address.entry(address::prefix(row.template, kind)).or_insert(parts);
        }
    }
    by_address
}
