//! The places that the player has had in online rooms, so that a new tab or launch gets them back.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    client::storage::{documents, fields, keys::ROOMS},
    net::Invite,
};

/// How many places are kept. A room forgets one within minutes, so only the latest can matter.
const MOST_PLACES: usize = 32;

/// The contents of `rooms.json`, with the latest place last.
#[derive(Default, Serialize, Deserialize)]
struct StoredPlaces {
    places: Vec<Place>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Place {
    /// The room's link, so that a token goes to no other server.
    room: String,
    token: String,
}

impl Store {
    /// Keeps the token of a place. If that fails, a new tab only joins as somebody new.
    pub fn keep_room_token(&mut self, invite: &Invite, token: &str) {
        let place = Place {
            room: invite.link(&invite.server),
            token: token.to_owned(),
        };
        let Ok(_lock) = self.lock_backend() else {
            return;
        };
        let mut stored = self.stored_places();
        if stored.places.contains(&place) {
            return;
        }
        stored.places.push(place);
        stored
            .places
            .drain(..stored.places.len().saturating_sub(MOST_PLACES));
        _ = self.write_quickly_making_room(ROOMS, &documents::encode(fields::of(&stored)));
    }

    /// Lists the tokens that any tab or launch has had for a room.
    pub fn room_tokens(&self, invite: &Invite) -> Vec<String> {
        let room = invite.link(&invite.server);
        let places = self.stored_places().places.into_iter();
        places
            .filter(|place| place.room == room)
            .map(|place| place.token)
            .collect()
    }

    fn stored_places(&self) -> StoredPlaces {
        let Ok(Some(text)) = self.backend().read(ROOMS) else {
            return StoredPlaces::default();
        };
        documents::decode(&text)
            .and_then(documents::parse)
            .unwrap_or_default()
    }
}
