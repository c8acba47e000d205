//! Texts of the backup.

use guesswork_storage::backup::{BackupError, Imported, MAX_BYTES};
use guesswork_storage::line::kind_of;
use guesswork_storage::{MAX_PLAYERS, Player, Saved};

use super::contents::Contents;
use super::jobs::Outcome;
use crate::features::class::model::Class;
use crate::features::duel::session::DuelStage;
use crate::features::lists::draft::Drafts;
use crate::features::lists::saved_list::SavedList;
use crate::features::teams::game::TeamGame;
use crate::games::round::{Origin, Round};
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, texts};
use crate::names::isolated;

/// How many of the puzzles that both devices played an import names.
const CLASHES_NAMED: usize = 5;
/// How many of a backup's players a message names.
const PLAYERS_NAMED: usize = 5;

texts! {
    your_data => "Your data", "기록 보관";
    backup_explained(megabytes: usize) =>
        "A backup holds everything: games, rivals, the word book, lists, pupils’ results, options, and whatever is in progress. Importing adds to what is here. Files may be up to {megabytes} MB.",
        "백업 파일에는 게임 기록과 라이벌, 복습 노트, 단어 목록, 학생들의 결과, 설정, 하던 것까지 모두 담겨요. 가져오면 지금 기록에 합쳐져요. {megabytes}MB까지 가져올 수 있어요.";
    backup_of_all => "Export covers every player. To export one, open their menu under Players on the first screen.",
        "모든 플레이어의 기록을 내보내요. 한 명만 내보내려면 첫 화면의 ‘플레이어’에서 그 사람의 메뉴를 여세요.";
    export => "Export", "내보내기";
    import => "Import", "가져오기";
    importing => "Importing…", "가져오는 중…";
    by_text => "Copy and paste instead", "복사해서 옮기기";
    by_text_explained => "For a browser that cannot download, such as KakaoTalk’s: copy the backup there, and paste it here in the other browser.",
        "카카오톡처럼 파일을 내려받을 수 없는 곳에서는 백업을 복사한 뒤, 다른 브라우저에서 여기에 붙여 넣으세요.";
    copy_backup => "Copy the backup", "백업 복사";
    pasted_backup => "Paste a backup", "백업 붙여 넣기";
    import_text => "Import the text", "붙여 넣은 백업 가져오기";
    kept_for_good => "The browser has agreed to keep this data.", "브라우저가 기록을 지우지 않고 보관해요.";
    may_be_cleared =>
        "The browser may clear this data, so export a backup now and then. Safari clears it after seven days of using Safari without a visit here, unless this app is on the home screen.",
        "브라우저가 기록을 지울 수도 있으니 가끔 내보내 두세요. 사파리에서는 7일 동안 다른 사이트만 쓰면 기록이 지워져요. 홈 화면에 추가한 앱은 괜찮아요.";
    erase_question => "Erase everything on this device?", "이 기기의 기록을 모두 지울까요?";
    erase_cost => "Games, statistics, rivals, the word book, lists, pupils’ results and options will be gone for good.",
        "게임과 내 기록, 라이벌, 복습 노트, 단어 목록, 학생들의 결과, 설정이 모두 사라져요. 되돌릴 수 없어요.";
    erase_cost_for_all => "Every player will be gone for good, with their games, statistics, rivals, word book, lists, pupils’ results and options.",
        "모든 플레이어의 게임과 기록, 라이벌, 복습 노트, 단어 목록, 학생들의 결과, 설정이 사라져요. 되돌릴 수 없어요.";

    backup_is_of(names: &str) => "This backup is for {names}.", "{names}의 백업이에요.";
    imported_for(names: &str) => "Imported for {names}.", "{names}의 기록이에요.";
    new_players(players: usize) => "This device has {}." [count(players, "new player")], "이 기기에 플레이어 {}명이 새로 생겼어요." [players];
    more_players(more: usize) => " and {more} more", " 외 {more}명";
    left_out(things: &str) => "Not imported, because this device has its own: {things}.",
        "이 기기에도 하던 것이 있어서 가져오지 않은 것: {things}.";
    a_draft => "an unsaved list", "저장하지 않은 목록";
    a_duel => "a duel", "대결";
    a_class_game => "a class game", "모둠 게임";
    a_game_in_progress => "a game in progress", "하던 게임";
    too_many_in_backup(players: usize) => "With this backup the device would have {players} players, and it holds {MAX_PLAYERS}. Delete some players first, or import one player at a time.",
        "이 백업을 가져오면 플레이어가 {players}명이 돼요. 한 기기에는 {MAX_PLAYERS}명까지만 있을 수 있으니, 먼저 몇 명을 지우거나 한 명씩 가져와 주세요.";
    exported(games: usize, lists: usize) => "Exported {} and {}." [count(games, "game"), count(lists, "list")],
        "게임 기록 {}개와 단어 목록 {}개를 내보냈어요." [Grouped(games), Grouped(lists)];
    exported_in_parts(files: usize) => "The backup is in {files} files. Import each of them.",
        "백업을 파일 {files}개로 나눴어요. 하나씩 모두 가져와 주세요.";
    imported(games: usize, lists: usize) => "Added {} and {}." [count(games, "game"), count(lists, "list")],
        "게임 기록 {}개와 단어 목록 {}개를 가져왔어요." [Grouped(games), Grouped(lists)];
    also_in_backup(things: &str) => "Also: {things}.", "{things}도 함께요.";
    word_book_records(records: usize) => "{}" [count(records, "word book record")], "복습 노트 기록 {}개" [Grouped(records)];
    answered_puzzles(puzzles: usize) => "{}" [count(puzzles, "answered puzzle")], "푼 퍼즐 {}개" [Grouped(puzzles)];
    match_records(records: usize) => "{}" [count(records, "match record")], "단체전 기록 {}개" [Grouped(records)];
    duel_links(links: usize) => "{} with rivals" [count(links, "link")], "라이벌과 주고받은 링크 {}개" [Grouped(links)];
    pupils_results(results: usize) => "{} from pupils" [count(results, "result")], "학생 결과 {}개" [Grouped(results)];
    classes_in_backup(classes: usize) => "{}" [count(classes, "class")], "반 {}개" [Grouped(classes)];
    homework_in_backup(homework: usize) => "{}" [count(homework, "homework")], "숙제 {}개" [Grouped(homework)];
    classes_updated => "Classes that were here have been brought up to date.", "이 기기에 있던 반에 새 내용을 더했어요.";
    things_in_progress(things: usize) => "{} in progress" [count(things, "item")], "하던 게임이나 목록 {}개" [Grouped(things)];
    your_options => "your options", "설정";
    lists_updated(lists: usize) => "Updated {} to a later version." [count(lists, "list")],
        "단어 목록 {}개는 나중에 고친 내용으로 바꿨어요." [Grouped(lists)];
    played_on_both(rounds: &str) => "These were played on both devices, and the first attempt counts: {rounds}.",
        "두 기기에서 모두 푼 문제는 먼저 푼 기록을 남겼어요: {rounds}.";
    and_more(more: usize) => " and {} more" [Grouped(more)], " 외 {}개" [Grouped(more)];
    kept_unread(lines: usize) => "Kept {} from a newer version, to be read after an update." [count(lines, "record")],
        "새 버전에서 만든 기록 {}개는 보관해 두었어요. 업데이트하면 볼 수 있어요." [Grouped(lines)];
    erased => "Everything on this device has been erased.", "이 기기의 기록을 모두 지웠어요.";

    export_failed => "The backup could not be exported, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 내보내지 못했어요.";
    erase_failed => "Your data could not be erased, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 지우지 못했어요.";
    nothing_changed(why: &str) => "{why} Nothing was changed.", "{why} 기록은 그대로예요.";
    file_too_large(megabytes: usize) => "The file is larger than {megabytes} MB.", "파일이 {megabytes}MB보다 커요.";
    not_a_backup => "This file is not a Guesswork backup.", "맞혀봐의 백업 파일이 아니에요.";
    backup_newer => "A newer version made this backup. Reload the page to update.", "새 버전에서 만든 백업이에요. 페이지를 새로 고쳐 주세요.";
    backup_cut => "This backup is cut short. Export it again.", "백업 파일이 중간에 잘렸어요. 다시 내보내 주세요.";
    backup_damaged => "This backup is damaged or has been edited.", "백업 파일이 망가졌거나 내용이 바뀌었어요.";
    backup_needs_connection => "This needs a download, which failed. Check your connection, and try again.",
        "필요한 파일을 내려받지 못했어요. 인터넷 연결을 확인하고 다시 해 보세요.";
    storage_refused => "The backup was not imported, because the browser’s storage is full, blocked or not answering.",
        "브라우저 저장 공간이 가득 찼거나 열리지 않아서 백업을 가져오지 못했어요.";
}

impl Lang {
    pub fn outcome_of_job(self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Exported { contents, files, players } => {
                let mut sentences = vec![self.exported(contents.games, contents.lists)];
                sentences.extend(self.other_contents(contents));
                if !players.is_empty() {
                    sentences.push(self.backup_is_of(&self.names_of(players)));
                }
                if *files > 1 {
                    sentences.push(self.exported_in_parts(*files));
                }
                sentences.join(" ")
            }
            Outcome::Copied => self.copied().to_owned(),
            Outcome::CopyByHand(_) => self.copy_by_hand().to_owned(),
            Outcome::NotExported => self.export_failed().to_owned(),
            Outcome::Imported(imported) => self.merged(imported),
            Outcome::TooManyPlayers(players) => self.nothing_changed(&self.too_many_in_backup(*players)),
            Outcome::Refused(error) => self.nothing_changed(&self.backup_error(*error)),
            Outcome::FileUnreadable => self.nothing_changed(self.file_unreadable()),
            Outcome::NotLoaded => self.nothing_changed(self.backup_needs_connection()),
            Outcome::NotImported => self.nothing_changed(self.storage_refused()),
            Outcome::Erased => self.erased().to_owned(),
            Outcome::NotErased => self.erase_failed().to_owned(),
        }
    }

    fn merged(self, imported: &Imported) -> String {
        let contents = Contents::of_import(imported);
        let mut sentences = vec![self.imported(contents.games, contents.lists)];
        sentences.extend(self.other_contents(&contents));
        if !imported.players.is_empty() {
            sentences.push(self.imported_for(&self.names_of(&imported.players)));
        }
        if imported.new_players > 0 {
            sentences.push(self.new_players(imported.new_players));
        }
        if !imported.left_out.is_empty() {
            sentences.push(self.left_out(&self.kinds_of_work(&imported.left_out)));
        }
        let updated = imported.tally::<SavedList>().replacing.len();
        if updated > 0 {
            sentences.push(self.lists_updated(updated));
        }
        // A class that has just been added grows with each further line of an old backup.
        if !imported.tally::<Class>().replacing.is_empty() && contents.classes == 0 {
            sentences.push(self.classes_updated().to_owned());
        }
        let rounds = imported.tally::<Round>();
        let clashes = [rounds.replacing, rounds.outranked].concat();
        if !clashes.is_empty() {
            sentences.push(self.clashes(&clashes));
        }
        if imported.unread > 0 {
            sentences.push(self.kept_unread(imported.unread));
        }
        sentences.join(" ")
    }

    fn names_of(self, players: &[Player]) -> String {
        let named = players.iter().take(PLAYERS_NAMED).map(|player| isolated(&self.player_label(player)));
        let mut names = named.collect::<Vec<_>>().join(", ");
        if players.len() > PLAYERS_NAMED {
            names += &self.more_players(players.len() - PLAYERS_NAMED);
        }
        names
    }

    /// What these slots' lines are, each kind once.
    fn kinds_of_work(self, lines: &[String]) -> String {
        let mut things = Vec::new();
        for line in lines {
            let thing = match kind_of(line) {
                Some(Drafts::KIND) => self.a_draft(),
                Some(DuelStage::KIND) => self.a_duel(),
                Some(TeamGame::KIND) => self.a_class_game(),
                _ => self.a_game_in_progress(),
            };
            if !things.contains(&thing) {
                things.push(thing);
            }
        }
        things.join(", ")
    }

    fn other_contents(self, contents: &Contents) -> Option<String> {
        let mut things = Vec::new();
        let mut add = |number: usize, text: fn(Self, usize) -> String| {
            if number > 0 {
                things.push(text(self, number));
            }
        };
        add(contents.word_events, Self::word_book_records);
        add(contents.puzzles, Self::answered_puzzles);
        add(contents.match_results, Self::match_records);
        add(contents.duel_links, Self::duel_links);
        add(contents.classes, Self::classes_in_backup);
        add(contents.homework, Self::homework_in_backup);
        add(contents.pupils_results, Self::pupils_results);
        add(contents.in_progress, Self::things_in_progress);
        if contents.has_settings {
            things.push(self.your_options().to_owned());
        }
        if things.is_empty() { None } else { Some(self.also_in_backup(&things.join(", "))) }
    }

    fn clashes(self, lines: &[String]) -> String {
        let rounds = lines.iter().take(CLASHES_NAMED).filter_map(|line| Round::from_line(line).ok());
        let mut names = rounds.map(|round| self.round_and_day(&round)).collect::<Vec<_>>().join(", ");
        if lines.len() > CLASHES_NAMED {
            names += &self.and_more(lines.len() - CLASHES_NAMED);
        }
        self.played_on_both(&names)
    }

    fn round_and_day(self, round: &Round) -> String {
        let day = match round.meta().origin {
            Origin::Daily { date, .. } => Some(date),
            _ => round.meta().ended.map(|end| end.date),
        };
        format!("{} ({})", self.game_name(round.kind()), day.map(|day| self.date(day)).unwrap_or_default())
    }

    fn backup_error(self, error: BackupError) -> String {
        match error {
            BackupError::TooLarge => self.file_too_large(MAX_BYTES / 1_000_000),
            BackupError::NotABackup => self.not_a_backup().to_owned(),
            BackupError::Newer => self.backup_newer().to_owned(),
            BackupError::CutShort => self.backup_cut().to_owned(),
            BackupError::Damaged => self.backup_damaged().to_owned(),
        }
    }
}
