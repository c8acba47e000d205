//! Texts of the coach that several screens share.

use crate::i18n::texts;

texts! {
    thinking => "Thinking…", "생각하는 중…";
    coach_failed => "The coach could not start. Check your connection.", "코치를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.";
    estimate => "Estimate: still searching", "더 좋은 방법이 있는지 찾는 중";
    close_hint => "Stop and close the hint", "힌트 닫기";
    review => "Review", "돌아보기";
}
