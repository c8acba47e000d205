//! The reader says when it is unsure, and each guess can be overruled.

use guesswork_import::table::{Role, RowKind};
use guesswork_import::{Choices, Doubt, Reason, Separator};

use crate::support::{Preview, pairs, read_chosen, read_text, reasons, written};

#[test]
fn the_separator_is_found_and_can_be_picked() {
    for (separator, mark) in Separator::ALL.into_iter().zip(["\t", ",", ";", "|", " - "]) {
        let text = format!("rope{mark}밧줄\nsaw{mark}톱");
        let found = read_text(&text).unwrap();
        assert_eq!(found.proposal.found.separator, Some(separator));
        assert_eq!(
            read_chosen(text.as_bytes(), Choices { separator: Some(separator), ..Choices::default() })
                .unwrap()
                .entries,
            found.entries
        );
    }
    let text = "yes, sir\nno, thanks";
    assert_eq!(pairs(&read_text(text).unwrap()), [("yes", "sir"), ("no", "thanks")]);
    let typed =
        read_chosen(text.as_bytes(), Choices { separator: Some(Separator::Typed), ..Choices::default() })
            .unwrap();
    assert_eq!(
        (pairs(&typed), &typed.proposal.table.roles[..]),
        (vec![("yes, sir", ""), ("no, thanks", "")], &[Role::Word][..])
    );
}

#[test]
fn a_rearranged_list_can_be_kept_as_it_was() {
    for (text, rearranged, kept) in [
        ("cat\t고양이\tfig\t무화과\ndog\t개\tpear\t배", 4, 2),
        ("cat\tdog\tfig\n고양이\t개\t무화과", 3, 2),
        ("cat\n고양이\ndog\n개", 2, 4),
        ("cat, dog, fig", 3, 1),
        ("cat 고양이 dog 개", 2, 1),
    ] {
        for (keep_layout, rows) in [(false, rearranged), (true, kept)] {
            let proposal =
                read_chosen(text.as_bytes(), Choices { keep_layout, ..Choices::default() }).unwrap().proposal;
            assert_eq!((proposal.table.rows.len(), proposal.found.rearranged), (rows, true), "{text}");
        }
    }
    assert!(!read_text(&written("{w} {m}")).unwrap().proposal.found.rearranged);
}

#[test]
fn only_a_real_guess_is_a_doubt() {
    for (text, doubts) in [
        ("rope\t밧줄\nsaw\t톱", &[][..]),
        ("rope\nsaw", &[]),
        ("rope\ta long thick cord\nsaw\ta tool for wood", &[]),
        ("단어,뜻,유의어\nrope,밧줄,cord\nsaw,톱,blade", &[]),
        ("big\tlarge\ntiny\tsmall", &[Doubt::Roles]),
        ("rope\t로프\t밧줄\nsaw\t쏘\t톱", &[Doubt::Roles]),
        ("mp3\t엠피스리\nb2b\t기업 간\nsaw\t톱", &[Doubt::Roles]),
        ("lemma,gloss\nrope,밧줄\nsaw,톱", &[Doubt::Header]),
        ("rope,밧줄\nsaw;톱", &[Doubt::Separator]),
        ("cat dog cow pig hen fox owl bat", &[Doubt::Separator]),
        ("Unit 1\ncat dog cow pig\nhen fox owl bat", &[Doubt::Separator]),
        ("take care of\nput up with", &[]),
        ("rope\nPull the rope.\n밧줄을 당겨라.\nsaw\nUse a saw.\n톱을 써라.", &[Doubt::Roles]),
        ("rope 밧줄\nPull the rope.\n밧줄을 당겨라.\nsaw 톱\nUse a saw.\n톱을 써라.", &[Doubt::Roles]),
        ("rope 밧줄\n-----\nsaw 톱", &[]),
    ] {
        assert_eq!(read_text(text).unwrap().proposal.doubts, doubts, "{text}");
    }
}

#[test]
fn a_picked_separator_is_not_doubted() {
    let choices = Choices { separator: Some(Separator::Typed), ..Choices::default() };
    assert_eq!(read_chosen(b"cat dog cow pig hen", choices).unwrap().proposal.doubts, []);
}

#[test]
fn a_wide_table_keeps_the_columns_that_are_used() {
    let table = read_text(&written(&format!("{{w}}{}\t{{m}}", "\t{n}".repeat(30)))).unwrap().proposal.table;
    assert_eq!((table.roles.len(), table.roles[0], table.roles[15]), (16, Role::Word, Role::Meaning));
}

#[test]
fn a_row_joined_from_two_lines_is_marked_and_can_be_parted() {
    let joined = read_text("apple 사과\nborrow 빌리다\n아이스크림\nlight 빛").unwrap();
    assert_eq!(pairs(&joined)[1], ("borrow", "빌리다 아이스크림"));
    let table = &joined.proposal.table;
    assert_eq!([0, 1, 2, 3].map(|row| table.is_joined(row)), [false, true, false, false]);
    assert_eq!(table.rows[2].kind, RowKind::Wrapped);

    for tapped in [1, 2] {
        let mut proposal = joined.proposal.clone();
        proposal.table.part(tapped);
        let parted = Preview::from(proposal);
        assert_eq!(pairs(&parted), [("apple", "사과"), ("borrow", "빌리다"), ("light", "빛")]);
        assert_eq!(reasons(&parted), [(3, Reason::NoWord)]);
    }
}

#[test]
fn lines_that_may_alternate_are_in_doubt_and_one_choice_pairs_them() {
    let text = "big\nvery large\ntiny\nvery small\nquick\nvery fast";
    assert_eq!(read_text(text).unwrap().proposal.doubts, [Doubt::Separator]);
    let choices = Choices { separator: Some(Separator::NextLine), ..Choices::default() };
    let paired = read_chosen(text.as_bytes(), choices).unwrap();
    assert_eq!(pairs(&paired), [("big", "very large"), ("tiny", "very small"), ("quick", "very fast")]);
    assert_eq!(paired.proposal.found.separator, Some(Separator::NextLine));
}

#[test]
fn phrases_that_may_be_pairs_are_in_doubt_and_one_choice_parts_them() {
    let text = "1. perro dog\n2. gato cat\n3. helado ice cream\n4. casa house\n5. libro book";
    assert!(read_text(text).unwrap().proposal.doubts.contains(&Doubt::Separator));
    let choices = Choices { separator: Some(Separator::FirstSpace), ..Choices::default() };
    let parted = read_chosen(text.as_bytes(), choices).unwrap();
    let expected =
        [("perro", "dog"), ("gato", "cat"), ("helado", "ice cream"), ("casa", "house"), ("libro", "book")];
    assert_eq!(pairs(&parted), expected);
    assert_eq!(parted.proposal.found.separator, Some(Separator::FirstSpace));

    assert_eq!(read_text("get up\nlook for\nice cream\nhigh school").unwrap().proposal.doubts, []);
}
