//! Who is a member of a room, what they are called, and who is its host.

use super::{Member, Room};
use crate::{
    names::{MAX_PLAYER_NAME_CHARACTERS, tidy_player_name},
    net::{Hello, MemberId, Refusal, ServerMessage, messages::MAX_MEMBERS},
};

/// A member who has had no connection for this long loses their place. The room ends with its last
/// member.
const LONGEST_ABSENCE_MS: u64 = 10 * 60 * 1000;
/// For how long other people wait for a host who is away, before the next takes over.
const WAIT_FOR_HOST_MS: u64 = 2 * 60 * 1000;
/// How many removed members a room remembers.
const MOST_REMOVED: usize = 256;

impl Room {
    /// Lets somebody in: back to their place if they have its token, and else with `new_token`.
    pub fn join(
        &mut self,
        now: u64,
        hello: &Hello,
        new_token: String,
    ) -> Result<MemberId, Refusal> {
        let place = self.place_of(hello);
        let index = match place {
            Some(index) => index,
            None => self.add_member(hello, new_token)?,
        };
        let member = &mut self.members[index];
        member.come_back();
        let id = member.id;
        let welcome = ServerMessage::Welcome {
            code: self.code.clone(),
            you: id,
            token: member.token.clone(),
        };
        let round_trip = member.round_trip();
        self.rename(id, &hello.name);
        self.choose_host(now);

        self.tell(id, welcome);
        self.tell(id, ServerMessage::Ping { now, round_trip });
        self.tell(id, ServerMessage::Rules(self.rules.clone()));
        self.tell(id, ServerMessage::Room(self.state(now)));
        if let Some(round) = &self.round {
            let has_missed_end = hello
                .ended_rounds
                .is_some_and(|count| count <= round.number);
            if !round.is_over || (place.is_some() && has_missed_end) {
                self.tell_round(id);
            }
        }
        Ok(id)
    }

    /// Whether somebody has a place here already.
    pub fn has_place_for(&self, hello: &Hello) -> bool {
        self.place_of(hello).is_some()
    }

    /// Finds the index of the member whom a [`Hello`] comes from.
    fn place_of(&self, hello: &Hello) -> Option<usize> {
        let is_own = |member: &Member| hello.token.as_ref() == Some(&member.token);
        let is_spare = |member: &Member| {
            member.gone_since.is_some() && hello.spare_tokens.contains(&member.token)
        };
        let own_place = self.members.iter().position(is_own);
        own_place.or(self.members.iter().position(is_spare))
    }

    /// Adds a new member, and returns their index.
    fn add_member(&mut self, hello: &Hello, token: String) -> Result<usize, Refusal> {
        let mut tokens = hello.token.iter().chain(&hello.spare_tokens);
        if tokens.any(|token| self.removed_tokens.contains(token)) {
            return Err(Refusal::Removed);
        }
        if self.is_closing {
            return Err(Refusal::Closing);
        }
        if self.members.len() >= MAX_MEMBERS {
            let gone = self
                .members
                .iter()
                .filter(|member| member.gone_since.is_some());
            let longest_gone = gone.min_by_key(|member| member.gone_since);
            self.remove(longest_gone.ok_or(Refusal::RoomFull)?.id);
        }

        for index in 0..self.members.len() {
            self.tell(self.members[index].id, ServerMessage::Arrival);
        }
        self.members.push(Member::new(self.next_id, hello, token));
        self.next_id += 1;
        Ok(self.members.len() - 1)
    }

    /// Gives a member a name, with a number if another has it already.
    pub(super) fn rename(&mut self, id: MemberId, wanted: &str) {
        let wanted = tidy_player_name(wanted);
        let is_taken = |name: &str| {
            self.members
                .iter()
                .any(|other| other.id != id && other.name == name)
        };

        let mut name = wanted.clone();
        let mut number = 1;
        while !name.is_empty() && is_taken(&name) {
            number += 1;
            let suffix = format!(" {number}");
            let start: String = wanted
                .chars()
                .take(MAX_PLAYER_NAME_CHARACTERS - suffix.len())
                .collect();
            name = format!("{}{suffix}", start.trim_end());
        }
        if let Some(member) = self.member_mut(id) {
            member.name = name;
        }
    }

    /// Takes note that a member's connection has gone. They keep their place.
    pub fn lose_connection(&mut self, now: u64, id: MemberId) {
        self.go_away(now, id);
        if let Some(member) = self.member_mut(id) {
            member.gone_since = Some(now);
        }
    }

    /// Takes note that a member no longer sees the room. A rival steers for them at once.
    pub(super) fn go_away(&mut self, now: u64, id: MemberId) {
        if let Some(member) = self.member_mut(id) {
            member.go_away(now);
        }
        if let Some(round) = &mut self.round {
            round.lose(id);
        }
    }

    /// Takes a member out, and lets nobody in again who has their token.
    pub(super) fn ban(&mut self, id: MemberId) {
        let Some(member) = self.member(id) else {
            return;
        };
        self.removed_tokens.push_back(member.token.clone());
        if self.removed_tokens.len() > MOST_REMOVED {
            self.removed_tokens.pop_front();
        }
        self.remove(id);
    }

    /// Takes a member out. A rival steers their snake for the rest of the round.
    pub(super) fn remove(&mut self, id: MemberId) {
        // This also closes the connection, which a client might otherwise keep for ever.
        self.tell(id, ServerMessage::Refused(Refusal::Removed));
        self.members.retain(|member| member.id != id);
        if let Some(round) = &mut self.round {
            round.lose(id);
        }
    }

    pub(super) fn forget_the_long_gone(&mut self, now: u64) {
        self.members.retain(|member| {
            member
                .gone_since
                .is_none_or(|since| now < since + LONGEST_ABSENCE_MS)
        });
    }

    /// Makes the host the first person to have come of those who are present. One who is away keeps
    /// the role until others have waited long enough, and gets it back on returning.
    pub(super) fn choose_host(&mut self, now: u64) {
        let first_person = self
            .members
            .iter()
            .find(|member| member.is_present() && !member.is_bot);
        let Some(first_person) = first_person else {
            self.host_missed_since = None;
            if self.member(self.host).is_none()
                && let Some(first) = self.members.first()
            {
                self.host = first.id;
            }
            return;
        };

        // Ids rise in the order in which members have come.
        let is_awaited = self
            .member(self.host)
            .is_some_and(|host| !host.is_bot && host.id < first_person.id);
        if is_awaited && now < *self.host_missed_since.get_or_insert(now) + WAIT_FOR_HOST_MS {
            return;
        }
        self.host = first_person.id;
        self.host_missed_since = None;
    }

    pub(super) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }
}
