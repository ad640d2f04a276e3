//! Letters as other keyboards type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What those keys type in each script's usual layout. A terminal reports only the letter, and not the key. A space
/// is a key that types no letter, or several.
const LAYOUTS: [&str; 9] = [
    "йцукенгшщзфывапролдячсмить",
    "           і              ",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "            ی      ظطز ذدپ",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",
];
/// The digits from 0: on the top row of a French or Belgian keyboard without Shift, or as a Chinese, Japanese, Arabic
/// or Persian keyboard types them.
const DIGITS: [&str; 5] = ["à&é\"'(-è_ç", "à&é\"'(§è!ç", "０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"];

pub fn digit_key(typed: char) -> Option<char> {
    let (_, digit) = DIGITS.iter().find_map(|row| row.chars().zip('0'..='9').find(|key| key.0 == typed))?;
    Some(digit)
}

/// What the same key types on an English keyboard, if this is a letter of another script.
pub fn latin_key(typed: char) -> Option<char> {
    let small = typed.to_lowercase().next().filter(|it| !it.is_ascii())?;
    let by_place = LAYOUTS.iter().find_map(|row| row.chars().zip(QWERTY.chars()).find(|key| key.0 == small));
    match small {
        '؟' => Some('?'),
        // Chinese and Japanese keyboards type wide forms of the Latin letters.
        '！'..='～' => small.nfkc().next(),
        _ => by_place.map(|(_, latin)| latin),
    }
}

/// `text` in lower case, with no accents, which people often leave out, and with a keyboard's apostrophe.
pub fn bare(text: &str) -> String {
    text.to_lowercase().replace('’', "'").nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[test]
fn a_letter_of_another_script_stands_for_the_latin_one_on_its_key() {
    for row in LAYOUTS {
        assert_eq!(row.chars().count(), QWERTY.len(), "{row}");
        for (typed, latin) in row.chars().zip(QWERTY.chars()).filter(|key| key.0 != ' ') {
            assert_eq!(latin_key(typed), Some(latin), "{typed}");
        }
    }
    assert_eq!("рРηיا้ㅗჰｈ".chars().map(latin_key).collect::<Vec<_>>(), [Some('h'); 9]);
    assert_eq!("h é李".chars().find_map(latin_key), None);
}
