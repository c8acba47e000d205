//! Texts of the list of players.

use crate::i18n::texts;

texts! {
    who_is_playing => "Who is playing?", "누가 할까요?";
    link_is_for_chosen => "This link opens for the player you choose.", "고른 플레이어로 이 링크를 열어요.";
    sharing_device => "Sharing this device? Each player gets their own games, streaks and words.",
        "이 기기를 같이 쓰나요? 플레이어마다 게임과 기록, 단어가 따로 저장돼요.";
    not_a_lock => "Players are a convenience, not a lock: anyone here can open any of them.",
        "편하게 나눠 쓰는 기능일 뿐, 잠금은 아니에요. 누구나 열 수 있어요.";
    add_player => "Add a player", "플레이어 추가";
    add => "Add", "추가";
    new_players_name => "The new player’s name", "새 플레이어 이름";
    most_players(most: usize) => "A device holds {most} players. Delete one to add another.",
        "한 기기에는 {most}명까지 들어가요. 더 넣으려면 한 명을 삭제해 주세요.";
    player_not_saved => "The browser could not save this. Nothing was changed.", "브라우저에 저장하지 못했어요. 바뀐 것은 없어요.";
    playing_now => "Playing now", "지금 하는 중";
    player_menu(name: &str) => "More for {name}", "{name} 더 보기";
    rename_player => "Rename", "이름 바꾸기";
    new_name => "New name", "새 이름";
    delete_player_question => "Delete this player?", "이 플레이어를 삭제할까요?";
    delete_player_cost =>
        "Their games, streaks, lesson, rivals, word book, options, lists and homework go for good. The other players keep theirs.",
        "이 플레이어의 게임, 연속 기록, 공부, 라이벌, 복습 노트, 설정, 단어 목록, 숙제가 모두 사라지고 되돌릴 수 없어요. 다른 플레이어의 기록은 그대로예요.";
    player_not_deleted => "The player could not be deleted: the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 플레이어를 삭제하지 못했어요.";
}
