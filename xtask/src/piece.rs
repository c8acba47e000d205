//! Reads one of the modules that the splitter writes.

use std::collections::{BTreeMap, HashMap};

use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, Import, KnownCustom, Name,
    Operator, Parser, Payload,
};

use crate::Fallible;
use crate::sections::Functions;

/// How the splitter ends the name of a function that only calls another module's, through the table.
const SHIM: &str = " indirect_call_shim";

/// The function in each slot of the table that all modules share.
pub type Slots = BTreeMap<i32, u32>;

#[derive(Default)]
pub struct Piece<'a> {
    pub types: Vec<FuncType>,
    pub imports: Vec<Import<'a>>,
    pub function_types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub slots: Slots,
    /// The slot that each shim calls.
    pub shims: HashMap<u32, i32>,
    pub data: Vec<Segment<'a>>,
}

pub struct Segment<'a> {
    pub address: i32,
    pub bytes: &'a [u8],
    pub is_constant: bool,
}

impl<'a> Piece<'a> {
    pub fn read(wasm: &'a [u8]) -> Fallible<Self> {
        let mut piece = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            piece.take(payload?)?;
        }
        let Functions { imported, names, .. } = Functions::read(wasm)?;
        for (function, body) in (imported..).zip(&piece.bodies) {
            if names.get(&function).is_some_and(|name| name.ends_with(SHIM))
                && let Some(slot) = body.get_operators_reader()?.into_iter().flatten().find_map(constant)
            {
                piece.shims.insert(function, slot);
            }
        }
        Ok(piece)
    }

    /// The bytes of its code and data.
    pub fn size(&self) -> usize {
        let code: usize = self.bodies.iter().map(|body| body.as_bytes().len()).sum();
        let data: usize = self.data.iter().map(|segment| segment.bytes.len()).sum();
        code + data
    }

    fn take(&mut self, payload: Payload<'a>) -> Fallible<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                self.imports = imports.into_imports().collect::<Result<_, _>>()?
            }
            Payload::FunctionSection(types) => {
                self.function_types = types.into_iter().collect::<Result<_, _>>()?
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::ElementSection(elements) => {
                for element in elements {
                    // The others only put nulls in slots that are null already.
                    let element = element?;
                    if let ElementKind::Active { offset_expr, .. } = element.kind
                        && let ElementItems::Functions(functions) = element.items
                    {
                        self.slots.extend((offset(&offset_expr)?..).zip(functions.into_iter().flatten()));
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        return Err("a data segment has no address".into());
                    };
                    self.data.push(Segment {
                        address: offset(&offset_expr)?,
                        bytes: segment.data,
                        is_constant: false,
                    });
                }
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
                for subsection in subsections {
                    let Name::Data(names) = subsection? else { continue };
                    for named in names.into_iter().flatten() {
                        self.data[named.index as usize].is_constant = named.name.starts_with(".rodata");
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn constant(operator: Operator<'_>) -> Option<i32> {
    if let Operator::I32Const { value } = operator { Some(value) } else { None }
}

fn offset(expression: &ConstExpr<'_>) -> Fallible<i32> {
    Ok(constant(expression.get_operators_reader().read()?).ok_or("an offset is not a number")?)
}
