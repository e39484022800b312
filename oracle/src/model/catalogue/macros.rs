//! The macros that join the entries of all stages into one enum.

/// Holds the entries of one stage for `catalogue!`. Only a fault has a hint:
///
/// ```text
/// /// Description.
/// Name: Fault("clause", "Hint.") example;
/// ```
macro_rules! stage {
    ($($entry:tt)+) => {
        macro_rules! append {
            ($stages:tt $earlier:tt) => { catalogue! { $stages $earlier $($entry)+ } };
        }
        pub(super) use append;
    };
}

/// Declares `Quirk`. A macro cannot expand to variants, so each stage in turn appends its entries.
macro_rules! catalogue {
    ([$stage:ident $(, $later:ident)*] $({ $($earlier:tt)* } $($entry:tt)+)?) => {
        $stage::append! { [$($later),*] { $($($earlier)* $($entry)+)? } }
    };
    ([] { $($earlier:tt)* } $($entry:tt)+) => { catalogue! { $($earlier)* $($entry)+ } };
    ($(
        $(#[doc = $description:literal])+
        $name:ident: $kind:ident($clause:literal $(, $hint:expr)?) $example:expr;
    )+) => {
        /// A named behaviour of real parsers.
        #[derive(Debug, PartialOrd, Ord, Hash, enumset::EnumSetType)]
        #[derive(Display, EnumString, IntoStaticStr, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Quirk {
            $($(#[doc = $description])+ $name,)+
        }

        const ENTRIES: &[Entry] = &[$(Entry {
            kind: Kind::$kind,
            clause: $clause,
            description: concat!($($description),+),
            hint: [$($hint,)? ""][0],
            example: || $example,
        },)+];
    };
}
