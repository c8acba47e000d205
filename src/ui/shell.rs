//! What every screen shares: the language and the settings.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::hooks::use_effect_keeping;
use super::store;
use crate::browser::{page, storage};
use crate::i18n::Lang;
use crate::player::settings::Settings;

#[derive(Clone, PartialEq)]
pub struct Shell {
    pub lang: Lang,
    pub settings: Settings,
    current: UseStateSetter<(Lang, Settings)>,
}

impl Shell {
    pub fn switch_language(&self) {
        let lang = self.lang.next();
        page::set_language(lang.tag());
        store::save_language(lang);
        self.current.set((lang, self.settings));
    }

    /// A callback that changes one of the settings.
    pub fn setter<T: 'static>(&self, change: fn(&mut Settings, T)) -> Callback<T> {
        let shell = self.clone();
        Callback::from(move |value| {
            let mut settings = shell.settings;
            change(&mut settings, value);
            store::save(store::SETTINGS, &settings);
            shell.current.set((shell.lang, settings));
        })
    }
}

fn stored() -> (Lang, Settings) {
    (Lang::from_tag(&page::language()), store::load(store::SETTINGS).unwrap_or_default())
}

/// Gives its children the language and the settings, and follows changes made in other tabs.
#[function_component]
pub fn ShellProvider(props: &ChildrenProps) -> Html {
    let current = use_state_eq(stored);
    let setter = current.setter();
    use_effect_keeping((), move || storage::on_change(std::rc::Rc::new(move || setter.set(stored()))));

    let (lang, settings) = *current;
    html! {
        <ContextProvider<Shell> context={Shell { lang, settings, current: current.setter() }}>
            { props.children.clone() }
        </ContextProvider<Shell>>
    }
}

#[hook]
pub fn use_shell() -> Shell {
    use_context::<Shell>().expect("every screen is inside a ShellProvider")
}

/// By custom it is named `t`, so that a text reads `t.help()`.
#[hook]
pub fn use_lang() -> Lang {
    use_shell().lang
}
