//! A sheet that is one table, laid out to be read and printed.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet, XlsxError};
use words::{Label, Language, Words};

const LINE_POINTS: f64 = 15.0;
/// The rows above the headings: the title, and a line about the sheet.
const HEADINGS_ROW: u32 = 2;

/// A cell's value. Its kind is stored with it, so no spreadsheet takes a name for a number, a date or a formula.
pub enum CellValue {
    Text(Words),
    Number(Option<usize>),
}

/// A cell, with the heading of its column and that column's width in characters.
pub type Field = (Label, usize, CellValue);

pub fn sheet(
    language: &Language,
    name: Label,
    title: &str,
    about: &Words,
    rows: &[Vec<Field>],
) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    // XLSX numbers the reading directions, and does not mirror a cell's alignment on a right-to-left sheet.
    let (direction, start) =
        if language.is_right_to_left() { (2, FormatAlign::Right) } else { (1, FormatAlign::Left) };
    sheet.set_right_to_left(language.is_right_to_left());
    sheet
        .set_name(language.say(&name.into()))?
        .set_landscape()
        .set_print_fit_to_pages(1, 0)
        .set_screen_gridlines(false);
    sheet.set_margins(0.4, 0.4, 0.5, 0.6, 0.3, 0.3).set_footer("&L&A&R&P / &N");
    let line = Format::new().set_align(start).set_reading_direction(direction);
    sheet.write_string_with_format(0, 0, title, &line.clone().set_bold().set_font_size(14))?;
    sheet.write_string_with_format(1, 0, language.say(about), &line)?;
    let Some(first) = rows.first() else { return Ok(sheet) };

    let plain = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let plain = plain.set_border_bottom(FormatBorder::Thin).set_border_bottom_color(0xC8D0D8);
    // The `@` format keeps a name as text even when its cell is edited.
    let text = plain.clone().set_num_format("@");
    // The direction is fixed, or a name in Arabic or Hebrew would reverse its sentence and its alignment.
    let text = text.set_align(start).set_reading_direction(direction);
    let number = plain.clone().set_align(FormatAlign::Center);
    let heading = plain.set_bold().set_font_color(0xFFFFFF).set_background_color(0x1F4E79);
    let mut headings = Vec::new();
    for (column, (label, width, cell)) in (0..).zip(first) {
        let words = language.say(&label.into());
        let side = if matches!(cell, CellValue::Text(_)) { start } else { FormatAlign::Center };
        sheet.set_column_width(column, *width as f64)?;
        sheet.write_string_with_format(HEADINGS_ROW, column, &words, &heading.clone().set_align(side))?;
        headings.push((words, *width));
    }
    sheet.set_row_height(HEADINGS_ROW, height(&headings))?;
    for (row, fields) in (HEADINGS_ROW + 1..).zip(rows) {
        let mut texts = Vec::new();
        for (column, (_, width, cell)) in (0..).zip(fields) {
            match cell {
                CellValue::Text(words) => {
                    let words = language.say(words);
                    texts.push((words.clone(), *width));
                    sheet.write_string_with_format(row, column, words, &text)?
                }
                CellValue::Number(Some(value)) => {
                    sheet.write_number_with_format(row, column, *value as f64, &number)?
                }
                CellValue::Number(None) => sheet.write_blank(row, column, &number)?,
            };
        }
        sheet.set_row_height(row, height(&texts))?;
    }
    sheet.set_freeze_panes(HEADINGS_ROW + 1, 1)?.set_repeat_rows(HEADINGS_ROW, HEADINGS_ROW)?;
    Ok(sheet)
}

/// The height that texts need in columns of these widths. Not every spreadsheet fits a row by itself.
fn height(texts: &[(String, usize)]) -> f64 {
    let lines = texts.iter().map(|(text, width)| text.chars().count().div_ceil(width - width / 10));
    LINE_POINTS * lines.max().unwrap_or(0).max(1) as f64 + 3.0
}
