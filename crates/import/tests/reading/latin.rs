//! Lists with Latin letters on both sides, where no Korean shows which side is which.

use guesswork_import::{Choices, Doubt, Reason};

use crate::support::{assert_each, pairs, read_chosen, read_text, reasons};

const GERMAN: &str = "dig=graben|hide=verstecken|throw=werfen";

#[test]
fn a_slash_in_the_first_column_alone_parts_the_forms_of_a_word() {
    assert_each(
        "dig / dug=graben|hide / hid=verstecken|throw / threw=werfen",
        &["dig / dug\tgraben\nhide / hid\tverstecken\nthrow / threw\twerfen"],
    );
}

#[test]
fn a_table_of_single_words_is_in_doubt_and_keeping_the_layout_mends_it() {
    for text in [
        "dig;graben;dug\nhide;verstecken;hid\nthrow;werfen;threw",
        "dig;graben;dug\nhide;verstecken\nthrow;werfen;threw",
    ] {
        // Until the layout is kept, half of the words are German.
        let mut doubts = read_text(text).unwrap().proposal.doubts;
        doubts.retain(|&doubt| doubt != Doubt::Language);
        assert_eq!(doubts, [Doubt::Roles]);
        let kept = read_chosen(text.as_bytes(), Choices { keep_layout: true, ..Choices::default() }).unwrap();
        assert_eq!(pairs(&kept), [("dig", "graben"), ("hide", "verstecken"), ("throw", "werfen")]);
        assert!(!kept.proposal.doubts.contains(&Doubt::Language));
    }
}

#[test]
fn any_sign_that_parts_every_line_is_its_separator() {
    for sign in ["#", "@@", "<>", "==", "⇒", "•"] {
        assert_each(GERMAN, &[&"dig $ graben\nhide $ verstecken\nthrow $ werfen".replace('$', sign)]);
    }
    assert_each(
        "rope=밧줄 ▶ 줄|saw=톱 ▶ 켜다",
        &["rope,밧줄 ▶ 줄\nsaw,톱 ▶ 켜다", "rope 밧줄 ▶ 줄\nsaw 톱 ▶ 켜다"],
    );
}

#[test]
fn two_languages_are_a_header_and_one_is_an_entry() {
    assert_each(GERMAN, &["Anglais,Allemand\ndig,graben\nhide,verstecken\nthrow,werfen"]);
    assert_each("German=Deutsch|dig=graben", &["German,Deutsch\ndig,graben"]);
    assert_each("French|German|Dutch|Latin|Korean", &["French, German, Dutch\nLatin, Korean"]);
}

#[test]
fn a_meaning_may_be_on_the_line_after_its_word() {
    assert_each(GERMAN, &["dig\ngraben\n\nhide\nverstecken\n\nthrow\nwerfen"]);
    assert_each(
        "dig=to make a hole|hide=to keep out of sight|throw=to toss",
        &["dig\nto make a hole\nhide\nto keep out of sight\nthrow\nto toss"],
    );
    assert_each(
        "dig|give up|hide|throw|look forward to|saw",
        &["dig\ngive up\nhide\nthrow\nlook forward to\nsaw"],
    );
}

#[test]
fn a_grid_of_words_gives_every_word() {
    assert_each(
        "cat|dog|cow|fig|pear|plum|red|blue|pink",
        &[
            "cat, dog, cow\nfig, pear, plum\nred, blue, pink",
            "cat\tdog\tcow\nfig\tpear\tplum\nred\tblue\tpink",
            "Day 1\ncat,dog,cow\nDay 2\nfig,pear,plum\nDay 3\nred,blue,pink",
        ],
    );
    assert_each("English|Chinese|math|science|art|music", &["English, Chinese, math\nscience, art, music"]);
}

#[test]
fn a_title_a_blank_line_or_a_hard_space_does_not_hide_the_separator() {
    let rows = "dig / dug,graben\nhide / hid,verstecken\nthrow / threw,werfen";
    let texts = [format!("Unit 1\n{rows}"), format!("```\n{rows}\n```"), format!("{rows}\n  \n,")];
    assert_each(
        "dig / dug=graben|hide / hid=verstecken|throw / threw=werfen",
        &texts.each_ref().map(String::as_str),
    );
    assert_each(GERMAN, &["dig\u{a0}## graben\nhide ##\u{a0}verstecken\nthrow ## werfen"]);
}

#[test]
fn phrases_numbered_lines_and_short_days_are_not_paired() {
    assert_each(
        "get up|go to school|eat lunch|do my homework|watch TV|go to bed",
        &["get up\ngo to school\neat lunch\ndo my homework\nwatch TV\ngo to bed"],
    );
    assert_each(
        "cat|dog|fig|pear|red|blue",
        &[
            "Day 1\ncat\ndog\n\nDay 2\nfig\npear\n\nDay 3\nred\nblue",
            "1. cat\n2. dog\n\n3. fig\n4. pear\n\n5. red\n6. blue",
        ],
    );
}

#[test]
fn paired_lines_are_in_doubt() {
    let preview = read_text("get up\ngo to school\n\neat\ndo my homework\n\nread\ngo to bed").unwrap();
    assert_eq!(preview.proposal.doubts, [Doubt::Roles]);
}

#[test]
fn a_slash_may_part_a_word_from_its_meaning() {
    assert_each(
        "big=large, huge|small=tiny, little|fast=quick, rapid",
        &["big / large, huge\nsmall / tiny, little\nfast / quick, rapid"],
    );
    assert_each(
        "big=large|small=tiny|fast=quick|sad=unhappy|ill=sick|shut=closed",
        &["big / large\tsmall / tiny\nfast / quick\tsad / unhappy\nill / sick\tshut / closed"],
    );
}

#[test]
fn a_sign_beside_another_separator_parts_nothing() {
    assert_each(
        "rope=밧줄|saw=톱",
        &["rope * - 밧줄\nsaw * - 톱", "Tools 🔧 ✅,rope,밧줄\nTools 🔧 ✅,saw,톱"],
    );
    assert_each("look at=∼을 보다|wait for=∼을 기다리다", &["∼을 보다\tlook at\n∼을 기다리다\twait for"]);
    assert_eq!(pairs(&read_text("hot ↔ cold 온도\nbig ↔ small 크기").unwrap()), []);
}

#[test]
fn a_word_with_its_forms_does_not_join_the_meaning_above() {
    assert_each(
        "run=to go very fast|give up=gave up - given up",
        &["run - to go very fast\ngive up - gave up - given up"],
    );
}

#[test]
fn one_word_in_another_script_is_left_out_and_its_meaning_is_not_played() {
    for word in ["김치", "кимчи"] {
        let preview =
            read_text(&format!("fig\ta soft fruit\n{word}\tspicy cabbage\ncar\ta vehicle")).unwrap();
        assert_eq!(pairs(&preview), [("fig", "a soft fruit"), ("car", "a vehicle")]);
        assert_eq!(reasons(&preview), [(2, Reason::NoWord)]);
    }
}
