//! Texts of the roll's editor.

use guesswork_import::roll::MAX_PUPILS;
use guesswork_import::{MAX_FILE_BYTES, MAX_TEXT_BYTES, Refusal};

use super::state::Problem;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, texts};

const MEGABYTE: usize = 1024 * 1024;

texts! {
    roll_area => "Paste the roll, as it is", "명렬표를 그대로 붙여 넣으세요";
    roll_example => "1 Mina Kim\n2 Jun Lee", "1 홍길동\n2 성춘향";
    roll_file => "Choose a file", "파일 선택";
    roll_privacy => "Excel, CSV or TXT. Only numbers and names are kept.", "엑셀, CSV, TXT 파일도 돼요. 번호와 이름만 저장해요.";
    roll_sheet => "Sheet", "시트";
    roll_stored(pupils: usize) => "{} on the roll" [count(pupils, "pupil")], "명단 {}명" [Grouped(pupils)];
    roll_unsaved(pupils: usize) => "{}, not saved yet" [count(pupils, "pupil")], "{}명, 아직 저장하지 않았어요" [Grouped(pupils)];
    roll_leavers(pupils: usize) => "Not counting {} marked as having left." [count(pupils, "pupil")],
        "전출 등으로 표시된 {pupils}명은 뺐어요.";
    roll_number => "No.", "번호";
    roll_remove => "Remove", "빼기";
    roll_add => "Add a pupil", "학생 추가";
    roll_save => "Save the roll", "명단 저장";
    roll_saving => "Saving…", "저장 중…";
    roll_saved => "The roll is saved.", "명단을 저장했어요.";
    roll_clash(pupils: usize) => "Saved. It replaced a roll of {} that another tab saved meanwhile." [count(pupils, "pupil")],
        "저장했어요. 그사이 다른 탭에서 저장한 명단({pupils}명)이 이 명단으로 바뀌었어요.";
    roll_bring_back => "Bring back the earlier roll", "이전 명단 되살리기";
    roll_keep_both => "Keep the pupils of both", "두 명단 합치기";
    roll_has_nobody => "No pupil was found. Put one name on each line.", "학생을 찾지 못했어요. 한 줄에 한 명씩 적어 주세요.";
    roll_too_long(pupils: usize, text: usize, workbook: usize) =>
        "That is too long. A roll can have {} pupils, in {text} MB of text or a workbook of {workbook} MB." [Grouped(pupils)],
        "너무 길어요. 명단은 {}명, {text}MB(엑셀 파일은 {workbook}MB)까지 돼요." [Grouped(pupils)];
    roll_locked => "That file has a password. Open it, copy the pupils and paste them here.",
        "암호가 걸린 파일이에요. 파일을 열어서 명단을 복사해 붙여 넣어 주세요.";
    roll_not_a_table => "That cannot be read as a table. Open it, copy the pupils and paste them here.",
        "표로 읽을 수 없어요. 파일을 열어서 명단을 복사해 붙여 넣어 주세요.";
    roll_reader_failed => "The roll could not be read. Check your connection: the first use needs the internet.",
        "명단을 읽지 못했어요. 처음 쓸 때는 인터넷이 필요해요.";
    roll_not_saved => "The roll could not be saved, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 명단을 저장하지 못했어요.";
}

impl Lang {
    pub fn roll_problem(self, problem: Problem) -> String {
        let text = match problem {
            Problem::Refused(Refusal::TooLarge | Refusal::TooLargeUnpacked | Refusal::TooManyEntries) => {
                return self.roll_too_long(MAX_PUPILS, MAX_TEXT_BYTES / MEGABYTE, MAX_FILE_BYTES / MEGABYTE);
            }
            Problem::Refused(Refusal::Encrypted) => self.roll_locked(),
            Problem::Refused(
                Refusal::Damaged | Refusal::NeedsEncoding | Refusal::UnplayableScript | Refusal::Format(_),
            ) => self.roll_not_a_table(),
            Problem::NoPupils => self.roll_has_nobody(),
            Problem::FileUnreadable => self.file_unreadable(),
            Problem::WorkerFailed => self.roll_reader_failed(),
            Problem::StorageFailed => self.roll_not_saved(),
        };
        text.to_owned()
    }
}
