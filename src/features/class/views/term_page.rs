//! A class's term: the words to teach again, and pupils by homework.

use yew::prelude::*;

use super::class_view::Context;
use super::hard_words::hard_words;
use super::joins::suggestion;
use super::marks::{Columns, Marks};
use crate::i18n::Lang;

pub fn term_page(context: &Context) -> Html {
    let Context { t, book, .. } = *context;
    let pupils = book.term().len();
    let list_name = format!("{} {}", t.teach_again(), book.class.name);
    html! {
        <>
            <h3>{ t.pupils(pupils) }{ " · " }{ t.homework_count(book.weeks.len()) }</h3>
            <div class="findings">
                { for suggestion(context) }
                { for hard_words(t, t.teach_again(), &book.to_teach_again(), &list_name, Lang::pupils_troubled) }
            </div>
            if pupils == 0 {
                <p class="card empty">{ t.nothing_handed_in() }</p>
            } else {
                <Marks book={book.clone()} columns={Columns::Weeks} />
            }
        </>
    }
}
