//! Numbers as people read and type them.

use super::plain::narrowed;

/// `21982` as `21,982`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// With a true minus sign, as in the formulas.
pub fn signed(number: isize) -> String {
    number.to_string().replace('-', "−")
}

/// Two or three leading digits and a magnitude, for where a number must be short: `227`, `4.7k`,
/// `21G`, `3e27`.
pub fn short(number: f64) -> String {
    let mut scaled = number;
    for suffix in ["", "k", "M", "G", "T"] {
        if scaled < 9.95 && !suffix.is_empty() {
            return format!("{scaled:.1}{suffix}");
        }
        if scaled < 999.5 {
            return format!("{scaled:.0}{suffix}");
        }
        scaled /= 1000.0;
    }
    format!("{number:.0e}")
}

/// An estimate, marked as one and cut to two digits so that it claims no more than it knows.
pub fn estimated(number: f64) -> String {
    if number >= 1e13 {
        return format!("≈{number:.1e}");
    }
    let magnitude = (number.max(10.0) as u128).ilog10();
    let unit = 10u128.pow(magnitude - 1);
    let leading = (number / unit as f64).round() as u128;
    format!("≈{}", grouped(leading * unit))
}

/// The number itself if it has no more digits than this, and else its estimate.
pub fn within_digits(number: u128, digits: u32) -> String {
    if number < 10u128.pow(digits) {
        grouped(number)
    } else {
        estimated(number as f64)
    }
}

/// A whole number typed with or without the separators that the screen shows.
pub fn parse(text: &str) -> Option<u128> {
    let text = narrowed(text.trim());
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let (first, later) = groups.split_first()?;
    // `1,5` is more likely a square or a decimal than fifteen.
    let is_grouped = later.iter().all(|group| group.len() == 3);
    if !is_grouped || !first.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    groups.concat().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_back_as_they_are_shown() {
        for number in [0, 999, 1000, 21_982, u128::MAX] {
            assert_eq!(parse(&grouped(number)), Some(number));
        }
        assert_eq!(
            [" 21_982\r\n", "２１，９８２"].map(parse),
            [Some(21_982); 2]
        );
        assert_eq!(
            ["", ",", "1,5", "-1", "1.0", "eight", "1,000,"].map(parse),
            [None; 7]
        );
    }

    #[test]
    fn short_forms_round_to_the_nearest() {
        assert_eq!(
            [227.0, 999.6, 4_674.0, 9_960.0, 2.1e10, 3.2e27].map(short),
            ["227", "1.0k", "4.7k", "10k", "21G", "3e27"]
        );
        assert_eq!(
            [7.0, 21_982.0, 3.26e27].map(estimated),
            ["≈7", "≈22,000", "≈3.3e27"]
        );
    }
}
