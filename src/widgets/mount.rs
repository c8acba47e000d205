//! Showing a function component without a copy of Yew's code for it.
//!
//! Yew compiles its code for mounting and updating once for each type of component that a tag names. Through
//! [`mount!`] it sees one type, [`Shell`], which runs the given component's function.

use std::any::{Any, type_name};
use std::rc::Rc;

use yew::functional::{FunctionProvider, Hook, HookContext};
use yew::prelude::*;

/// `mount!(Archive { kind })` does what `html! { <Archive {kind} /> }` does, in a smaller download.
/// `mount!(Archive)` takes no properties, and `mount!(Archive, props)` takes them ready made.
macro_rules! mount {
    ($component:ty) => {
        $crate::widgets::mount!($component {})
    };
    ($component:ty { $($fields:tt)* }) => {
        $crate::widgets::mount!($component, yew::props!($crate::widgets::PropsOf<$component> { $($fields)* }))
    };
    ($component:ty, $props:expr) => {
        $crate::widgets::in_shell::<$component>($props)
    };
}

pub(crate) use mount;

pub type PropsOf<C> = <C as FunctionProvider>::Properties;

pub fn in_shell<C: FunctionProvider + 'static>(props: PropsOf<C>) -> Html {
    shell(type_name::<C>(), Rc::new(WithProps::<C>(props)))
}

/// The key keeps one component from inheriting another's state. The fragment hides it from the siblings.
fn shell(name: &'static str, body: Rc<dyn Body>) -> Html {
    html! { <><Shell key={name} {body} /></> }
}

/// Any function component, with its properties.
trait Body: Any {
    fn render(&self, hooks: &mut HookContext) -> HtmlResult;
    fn equals(&self, other: &dyn Any) -> bool;
}

struct WithProps<C: FunctionProvider>(PropsOf<C>);

impl<C: FunctionProvider + 'static> Body for WithProps<C> {
    fn render(&self, hooks: &mut HookContext) -> HtmlResult {
        C::run(hooks, &self.0)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

impl Hook for &dyn Body {
    type Output = HtmlResult;

    fn run(self, hooks: &mut HookContext) -> HtmlResult {
        self.render(hooks)
    }
}

#[derive(Properties)]
struct Props {
    body: Rc<dyn Body>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.body.equals(other.body.as_ref())
    }
}

#[function_component]
fn Shell(props: &Props) -> HtmlResult {
    use_body(props.body.as_ref())
}

/// The body's hooks become the shell's own.
fn use_body(body: &dyn Body) -> impl Hook<Output = HtmlResult> {
    body
}
