//! Bytes to text: `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How many bytes a guess rests on. The detector is too slow for the whole of a word list.
const SAMPLE: usize = 16 * 1024;
/// The detector takes a country's domain as a hint. Without a western one, it misreads about one
/// in eight short French texts in Windows-1252.
const WESTERN: &[u8] = b"fr";

/// Reads UTF-8, UTF-16 with a byte-order mark, or a legacy encoding; in doubt, Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    decode_near(Some(WESTERN), bytes)
}

/// Like [`decode`], for a long text that is as likely to be Polish, Turkish or Greek.
pub fn decode_any_script(bytes: &[u8]) -> String {
    decode_near(None, bytes)
}

fn decode_near(country: Option<&[u8]>, bytes: &[u8]) -> String {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, ..) = detector.guess(country, Utf8Detection::Allow).decode(bytes);
    // DOS ended text files with Ctrl-Z, and joined files have byte-order marks in the middle.
    text.trim_end_matches('\u{1a}').replace('\u{feff}', "")
}

/// Whether the bytes hold a null character in every encoding that [`decode`] reads.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.as_chunks::<2>().0.contains(&[0, 0])
}
