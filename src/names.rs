/// Declares an enum whose variants have names outside Rust: in links, attributes and JavaScript.
/// TypeScript's list of the names is generated from `ALL`, so a place in that list can stand for one.
macro_rules! names {
    ($(#[$meta:meta])* $vis:vis enum $enum:ident { $($(#[$own:meta])* $variant:ident = $name:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        #[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
        $vis enum $enum {
            $($(#[$own])* #[cfg_attr(feature = "js", serde(rename = $name))] $variant,)+
        }

        #[allow(dead_code, reason = "not every enum is looked up both ways")]
        impl $enum {
            /// Every one, in the order declared.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// Its name in links, attributes and JavaScript.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The one with that [`name`](Self::name).
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|variant| variant.name() == name)
            }
        }
    };
}

pub(crate) use names;
