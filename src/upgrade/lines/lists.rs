//! The old lines of a saved list, and of the lists that were still being written.

use guesswork_import::table::{Role, Row, RowKind, Table};
use guesswork_import::word_list::WordList;

use super::OldLine;
use super::fields::Fields;
use crate::features::lists::draft::{Content, Drafts, ListDraft, Sides, Work};
use crate::features::lists::saved_list::SavedList;
use crate::features::lists::shared_list::SharedList;
use crate::settings::HomeworkRules;

impl OldLine for SavedList {
    const TAGS: &'static [(&'static str, u32)] = &[("list", 3)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        // A list of version 1 is known by its content.
        let mut id = None;
        let mut edited = 0;
        if fields.version >= 2 {
            id = Some(fields.raw().to_owned());
            edited = fields.parse_field()?;
        }
        let homework = if fields.version >= 3 { fields.homework_rules() } else { HomeworkRules::default() };
        let name = fields.text();
        let meanings_shown = fields.flag("meanings");
        let picture = fields.picture();
        let list = WordList { name, entries: fields.counted(Fields::entry)? };
        let shared = SharedList { id, list, meanings_shown, picture, homework };
        Some(Self::new(&shared.identity(), edited, shared))
    }
}

impl OldLine for Drafts {
    const TAGS: &'static [(&'static str, u32)] = &[("draft", 2)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        if fields.version == 1 {
            let name = fields.text();
            let current =
                ListDraft { name, content: Content::Typed(fields.text().into()), ..ListDraft::default() };
            return Some(Self { current, set_aside: Vec::new() });
        }
        let current = read_draft(fields)?;
        let set_aside = fields.counted(read_draft);
        Some(Self { current, set_aside: fields.or_default(set_aside) })
    }
}

fn read_draft(fields: &mut Fields<'_>) -> Option<ListDraft> {
    Some(ListDraft {
        sides: Sides::default(),
        work: match fields.raw() {
            "saved" => Work::Saved,
            "opened" => Work::Opened,
            "changed" => Work::Changed,
            _ => return None,
        },
        id: Some(fields.text()).filter(|id| !id.is_empty()),
        name: fields.text(),
        meanings_shown: fields.flag("meanings"),
        picture: fields.picture(),
        homework: fields.homework_rules(),
        taken: fields.counted(Fields::whole_text)?,
        suggested: fields.counted(Fields::whole_text)?.into_iter().collect(),
        content: match fields.raw() {
            "" => Content::Typed(fields.text().into()),
            roles => Content::Table(read_table(roles, fields)?.into()),
        },
    })
}

fn read_table(roles: &str, fields: &mut Fields<'_>) -> Option<Table> {
    let roles: Vec<Role> = roles.split(' ').map(role).collect::<Option<_>>()?;
    let rows = fields.counted(|fields| {
        Some(Row {
            line: fields.parse_field()?,
            kind: row_kind(fields.raw())?,
            cells: roles.iter().map(|_| fields.whole_text()).collect::<Option<_>>()?,
        })
    })?;
    Some(Table { roles, rows, ..Table::default() })
}

fn role(name: &str) -> Option<Role> {
    match name {
        "word" => Some(Role::Word),
        "meaning" => Some(Role::Meaning),
        "clue" => Some(Role::Clue),
        "section" => Some(Role::Section),
        "unused" => Some(Role::Unused),
        _ => None,
    }
}

fn row_kind(name: &str) -> Option<RowKind> {
    match name {
        "" => Some(RowKind::Data),
        "header" => Some(RowKind::Header),
        "title" => Some(RowKind::Title),
        "heading" => Some(RowKind::Heading),
        "removed" => Some(RowKind::Removed),
        _ => None,
    }
}
