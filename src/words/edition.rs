//! Telling from their names that two word lists are editions of one, as CSW19 and CSW24 are.

use std::cmp::Reverse;

/// The titles that one list has gone by.
const TITLES: [&[&str]; 4] = [
    &["NWL", "TWL", "OWL", "OTCWL", "OCTWL"],
    &["CSW", "COLLINS", "SOWPODS"],
    &["FRA", "ODS"],
    &["FILE", "FISE"],
];

#[derive(Debug)]
pub struct Edition {
    title: String,
    /// A year counts from 2000. A name without a number means the latest.
    number: i32,
    /// Whether the name goes on after the number, as that of a replaced list does.
    is_variant: bool,
}

impl Edition {
    pub fn of(name: &str) -> Edition {
        let (title, rest) =
            name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
        let (digits, variant) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let title = title.trim_end_matches(['-', '_', ' ']).to_uppercase();
        let titles = TITLES.iter().find(|titles| titles.contains(&title.as_str()));
        let number = match digits.parse::<u16>().map(i32::from) {
            Ok(year @ 1900..) => year - 2000,
            Ok(year @ 90..100) => year - 100,
            Ok(number) => number,
            Err(_) => u16::MAX.into(),
        };
        let title = titles.map_or(title, |titles| titles[0].to_owned());
        Edition { title, number, is_variant: !variant.is_empty() }
    }

    /// Of two that are as near, the later.
    pub fn nearest<'a>(&self, names: &'a [String]) -> Option<&'a String> {
        let editions = names.iter().map(|name| (Edition::of(name), name));
        let editions = editions.filter(|(it, _)| it.title == self.title && !it.title.is_empty());
        let distance =
            |it: &Edition| (it.is_variant, it.number.abs_diff(self.number), Reverse(it.number));
        editions.min_by_key(|(it, _)| distance(it)).map(|(_, name)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_edition_is_found_under_any_of_its_titles() {
        let installed =
            ["CSW15", "CSW19-old", "csw24", "NWL2018", "NWL23", "FRA20"].map(String::from);
        for (missing, nearest) in [
            ("CSW21", Some("csw24")),
            ("CSW19", Some("CSW15")),
            ("Collins 2012", Some("CSW15")),
            ("CSW", Some("csw24")),
            ("TWL98", Some("NWL2018")),
            ("OWL2", Some("NWL2018")),
            ("NWL2023", Some("NWL23")),
            ("ODS8", Some("FRA20")),
            ("OSPS49", None),
            ("21", None),
        ] {
            assert_eq!(
                Edition::of(missing).nearest(&installed).map(String::as_str),
                nearest,
                "{missing}"
            );
        }
    }
}
