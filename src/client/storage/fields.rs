//! Reading and changing a JSON document field by field, so that one field never costs another.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The fields of a JSON object, by name.
pub(super) type Fields = Map<String, Value>;

/// Turns a struct into its fields.
pub(super) fn of(document: &impl Serialize) -> Fields {
    match serde_json::to_value(document) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("our documents are structs of plain data"),
    }
}

/// Takes every field of `stored` that makes sense, and the default for the rest.
///
/// It also returns the paths of the fields that make no sense, such as `custom.width`.
pub(super) fn salvage<D: Default + Serialize + DeserializeOwned>(
    stored: &Fields,
) -> (D, Vec<String>) {
    let mut document = Value::Object(of(&D::default()));
    let mut refused = Vec::new();
    let mut to_try = with_paths(&[], stored);

    while let Some((path, value)) = to_try.pop() {
        let mut trial = document.clone();
        let field = field_at(&mut trial, &path);

        // An object within the document is salvaged field by field too.
        if field.is_object()
            && let Value::Object(inner) = value
        {
            to_try.extend(with_paths(&path, inner));
            continue;
        }

        *field = value.clone();
        if D::deserialize(&trial).is_ok() {
            document = trial;
        } else {
            refused.push(path.join("."));
        }
    }

    let salvaged = D::deserialize(document).expect("only fields that fit were taken");
    (salvaged, refused)
}

/// The names that lead from the top of a document to one of its fields.
type FieldPath<'a> = Vec<&'a str>;

/// Lists the fields of the object at `parent`, each with its path.
fn with_paths<'a>(parent: &[&'a str], fields: &'a Fields) -> Vec<(FieldPath<'a>, &'a Value)> {
    let mut listed = Vec::new();
    for (name, value) in fields {
        let mut path = parent.to_vec();
        path.push(name);
        listed.push((path, value));
    }
    listed
}

/// Finds a field. One that is absent is added, as null.
fn field_at<'a>(document: &'a mut Value, path: &[&str]) -> &'a mut Value {
    let mut field = document;
    for name in path {
        field = &mut field[name];
    }
    field
}

/// Makes in `stored` the changes that lead from `before` to `after`, and no others.
pub(super) fn apply_changes(stored: &mut Fields, before: &Fields, after: &Fields) {
    for name in before.keys() {
        if !after.contains_key(name) {
            stored.remove(name);
        }
    }

    for (name, new_value) in after {
        let old_value = before.get(name);
        if old_value == Some(new_value) {
            continue;
        }
        if let Some(Value::Object(inner_stored)) = stored.get_mut(name)
            && let Some(Value::Object(inner_before)) = old_value
            && let Value::Object(inner_after) = new_value
        {
            apply_changes(inner_stored, inner_before, inner_after);
        } else {
            stored.insert(name.clone(), new_value.clone());
        }
    }
}
