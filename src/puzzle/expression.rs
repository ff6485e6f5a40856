//! Expressions as trees, and their printed form, which reads back as the same tree.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Root,
    Factorial,
}

/// How tightly an expression holds together. It needs brackets in a place that asks for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Binding {
    Sum,
    Product,
    Power,
    Factorial,
    Atom,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Expression {
    /// Digits, with perhaps a decimal point.
    Literal(String),
    /// A minus sign in front, which only a negative number of the puzzle may have.
    Negative(Arc<Self>),
    Call(Function, Arc<Self>),
    Binary(Operator, Arc<Self>, Arc<Self>),
}

impl Operator {
    pub(crate) const BASIC: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];
    pub(crate) const ALL: [Self; 5] =
        [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Power];

    pub(super) fn binding(self) -> Binding {
        match self {
            Self::Add | Self::Subtract => Binding::Sum,
            Self::Multiply | Self::Divide => Binding::Product,
            Self::Power => Binding::Power,
        }
    }

    /// What the places on its left and right ask for. Only powers group from the right.
    pub(super) fn places(self) -> (Binding, Binding) {
        match self {
            Self::Add | Self::Subtract => (Binding::Sum, Binding::Product),
            Self::Multiply | Self::Divide => (Binding::Product, Binding::Power),
            Self::Power => (Binding::Factorial, Binding::Power),
        }
    }
}

impl Function {
    pub(crate) const ALL: [Self; 2] = [Self::Root, Self::Factorial];

    pub(super) fn binding(self) -> Binding {
        match self {
            Self::Root => Binding::Atom,
            Self::Factorial => Binding::Factorial,
        }
    }

    /// What its operand's place asks for. `3!!` would pass for a double factorial, hence `(3!)!`.
    pub(super) fn place(self) -> Binding {
        match self {
            Self::Root => Binding::Sum,
            Self::Factorial => Binding::Atom,
        }
    }
}

impl Expression {
    pub(super) fn whole(number: i64) -> Self {
        let digits = Self::Literal(number.unsigned_abs().to_string());
        if number < 0 { Self::Negative(digits.into()) } else { digits }
    }

    /// The expression as it is written in a place that asks for `place`.
    pub(super) fn in_place(&self, place: Binding) -> impl fmt::Display {
        let binding = match self {
            Self::Literal(_) | Self::Negative(_) => Binding::Atom,
            Self::Call(function, _) => function.binding(),
            Self::Binary(operator, ..) => operator.binding(),
        };
        fmt::from_fn(
            move |f| if binding < place { write!(f, "({self})") } else { write!(f, "{self}") },
        )
    }

    /// Every node, in the order in which its sign or digits are read.
    pub(super) fn nodes(&self) -> Vec<&Self> {
        match self {
            Self::Literal(_) => vec![self],
            Self::Negative(inner) | Self::Call(_, inner) => [vec![self], inner.nodes()].concat(),
            Self::Binary(_, left, right) => [left.nodes(), vec![self], right.nodes()].concat(),
        }
    }

    /// The operators from left to right.
    pub(super) fn operators(&self) -> Vec<Operator> {
        let operator = |node: &Self| match node {
            Self::Binary(operator, ..) => Some(*operator),
            _ => None,
        };
        self.nodes().into_iter().filter_map(operator).collect()
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Power => "^",
        })
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Root => "sqrt",
            Self::Factorial => "!",
        })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(digits) => f.write_str(digits),
            Self::Negative(inner) => write!(f, "(-{})", inner.in_place(Binding::Power)),
            Self::Call(Function::Root, inner) => write!(f, "sqrt({inner})"),
            Self::Call(function, inner) => write!(f, "{}!", inner.in_place(function.place())),
            Self::Binary(operator, left, right) => {
                let places = operator.places();
                write!(f, "{}{operator}{}", left.in_place(places.0), right.in_place(places.1))
            }
        }
    }
}
