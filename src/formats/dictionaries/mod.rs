//! Dictionary entries, read into short senses and cross-references.

pub mod dictd;
pub mod list_markup;
#[cfg(test)]
mod tests;
pub mod wordnet;

/// The text without what stands in square brackets, nested ones included.
fn unbracketed(text: &str) -> String {
    let mut depth = 0usize;
    let is_outside = |&c: &char| {
        depth += usize::from(c == '[');
        let was_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ']'));
        was_outside
    };
    text.chars().filter(is_outside).collect()
}
