//! Expressions as trees, and their printed form, which reads back as the same tree.
//!
//! A typed answer can be 500 operations deep, so what recurses over a tree keeps a small frame.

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

#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// Whether it has no operation.
    pub(super) fn is_number(&self) -> bool {
        self.nodes().iter().all(|node| matches!(node, Self::Literal(_) | Self::Negative(_)))
    }

    fn binding(&self) -> Binding {
        match self {
            Self::Literal(_) | Self::Negative(_) => Binding::Atom,
            Self::Call(function, _) => function.binding(),
            Self::Binary(operator, ..) => operator.binding(),
        }
    }

    /// Writes the expression as it stands in a place that asks for `place`.
    fn write(&self, f: &mut fmt::Formatter<'_>, place: Binding) -> fmt::Result {
        let (opening, inner, place, closing) = match self {
            _ if self.binding() < place => ("(", self, Binding::Sum, ")"),
            Self::Literal(digits) => return f.write_str(digits),
            Self::Negative(inner) => ("(-", &**inner, Binding::Power, ")"),
            Self::Call(root @ Function::Root, inner) => ("sqrt(", &**inner, root.place(), ")"),
            Self::Call(factorial, inner) => ("", &**inner, factorial.place(), "!"),
            Self::Binary(operator, left, right) => {
                left.write(f, operator.places().0)?;
                fmt::Display::fmt(operator, f)?;
                return right.write(f, operator.places().1);
            }
        };
        f.write_str(opening)?;
        inner.write(f, place)?;
        f.write_str(closing)
    }

    /// Every node from left to right. A function or a leading minus comes before its operand.
    pub(super) fn nodes(&self) -> Vec<&Self> {
        let mut nodes = Vec::new();
        self.add_nodes(&mut nodes);
        nodes
    }

    fn add_nodes<'a>(&'a self, nodes: &mut Vec<&'a Self>) {
        if let Self::Binary(_, left, _) = self {
            left.add_nodes(nodes);
        }
        nodes.push(self);
        if let Self::Negative(last) | Self::Call(_, last) | Self::Binary(_, _, last) = self {
            last.add_nodes(nodes);
        }
    }

    /// The pairs of brackets that it is written with, those of `sqrt( )` and `(-3)` included.
    pub(super) fn brackets(&self) -> usize {
        let around = |operand: &Self, place| usize::from(operand.binding() < place);
        let own = |node: &Self| match node {
            Self::Literal(_) => 0,
            Self::Negative(inner) => 1 + around(inner, Binding::Power),
            Self::Call(Function::Root, _) => 1,
            Self::Call(function, inner) => around(inner, function.place()),
            Self::Binary(operator, left, right) => {
                around(left, operator.places().0) + around(right, operator.places().1)
            }
        };
        self.nodes().into_iter().map(own).sum()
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
        self.write(f, Binding::Sum)
    }
}
