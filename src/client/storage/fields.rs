//! Reading and changing a JSON document field by field, so that one field never costs another.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

pub(super) type Fields = Map<String, Value>;

pub(super) fn of(document: &impl Serialize) -> Fields {
    match serde_json::to_value(document) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("our documents are structs of plain data"),
    }
}

/// The default, with every field of `stored` that makes sense; and the paths of those that do not.
pub(super) fn salvage<D: Default + Serialize + DeserializeOwned>(
    stored: &Fields,
) -> (D, Vec<String>) {
    let mut document = Value::Object(of(&D::default()));
    let mut refused = Vec::new();
    let mut to_try: Vec<_> = stored
        .iter()
        .map(|(name, value)| (vec![name.as_str()], value))
        .collect();
    while let Some((path, value)) = to_try.pop() {
        let field = path.iter().fold(&document, |parent, name| &parent[name]);
        if let (Value::Object(_), Value::Object(inner)) = (field, value) {
            to_try.extend(
                inner
                    .iter()
                    .map(|(name, value)| ([&path[..], &[name.as_str()]].concat(), value)),
            );
            continue;
        }
        let mut trial = document.clone();
        *path
            .iter()
            .fold(&mut trial, |parent, name| &mut parent[name]) = value.clone();
        match D::deserialize(&trial) {
            Ok(_) => document = trial,
            Err(_) => refused.push(path.join(".")),
        }
    }
    (
        D::deserialize(document).expect("only fields that fit were taken"),
        refused,
    )
}

/// Makes in `stored` the changes that lead from `before` to `after`, and no others.
pub(super) fn apply_changes(stored: &mut Fields, before: &Fields, after: &Fields) {
    stored.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    for (name, new) in after
        .iter()
        .filter(|&(name, new)| before.get(name) != Some(new))
    {
        match (stored.get_mut(name), before.get(name), new) {
            (Some(Value::Object(stored)), Some(Value::Object(before)), Value::Object(after)) => {
                apply_changes(stored, before, after);
            }
            _ => _ = stored.insert(name.clone(), new.clone()),
        }
    }
}
