//! A POSIX ACL, as Linux keeps it in an attribute.

use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;

const VERSION: [u8; 4] = [2, 0, 0, 0];
const OWNER: u8 = 0x01;
const NAMED_USER: u8 = 0x02;
const GROUP: u8 = 0x04;
const NAMED_GROUP: u8 = 0x08;
/// It caps the rights of all but the owner and the others.
const MASK: u8 = 0x10;
const OTHERS: u8 = 0x20;
/// The id of an entry that names nobody.
const NO_ID: u32 = u32::MAX;

/// Its entries have the rights that the mask leaves them.
pub struct Acl(Vec<Entry>);

/// Linux wants them in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    tag: u8,
    id: u32,
    rights: u8,
}

impl Acl {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (entries, _) = bytes.get(VERSION.len()..).unwrap_or_default().as_chunks();
        let entry = |&[tag, _, rights, _, id @ ..]: &[u8; 8]| Entry {
            tag,
            id: u32::from_le_bytes(id),
            rights,
        };
        let mut acl = Self(entries.iter().map(entry).collect());
        let mask = acl.shared_by(&[MASK]);
        acl.0.retain(|entry| entry.tag != MASK);
        for entry in acl.0.iter_mut().filter(|entry| ![OWNER, OTHERS].contains(&entry.tag)) {
            entry.rights &= mask;
        }
        acl
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let capped = self.0.iter().filter(|entry| ![OWNER, OTHERS].contains(&entry.tag));
        let mask = capped.fold(0, |mask, entry| mask | entry.rights);
        // Linux does not look at an ACL whose mask is empty.
        self.set(MASK, NO_ID, if mask == 0 { 0o4 } else { mask });
        self.0.sort();
        let mut bytes = VERSION.to_vec();
        for Entry { tag, id, rights } in self.0 {
            bytes.extend([tag, 0, rights, 0].into_iter().chain(id.to_le_bytes()));
        }
        bytes
    }

    /// Names the owner and the group of `old`, where `new` has others, so that they keep their rights.
    pub fn hand_over(&mut self, old: &Metadata, new: &Metadata) {
        if new.uid() != old.uid() {
            let owners = self.shared_by(&[OWNER]);
            self.set(NAMED_USER, old.uid(), owners);
            // Whoever saves could read and write already.
            let savers = self.take(NAMED_USER, new.uid()).unwrap_or(0o6);
            self.set(OWNER, NO_ID, savers);
        }
        if new.gid() != old.gid() {
            let named = self.take(NAMED_GROUP, old.gid()).unwrap_or(0);
            self.set(NAMED_GROUP, old.gid(), named | self.shared_by(&[GROUP]));
            self.set(GROUP, NO_ID, self.shared_by(&[GROUP, NAMED_GROUP, OTHERS]));
        }
    }

    /// The widest mode that lets in nobody whom the ACL keeps out.
    pub fn mode_within(&self) -> u32 {
        let classes = [&[OWNER][..], &[GROUP, NAMED_USER], &[OTHERS, NAMED_USER, NAMED_GROUP]];
        classes.iter().fold(0, |mode, tags| mode << 3 | u32::from(self.shared_by(tags)))
    }

    /// Whether somebody has more rights than [`mode_within`](Self::mode_within) is sure to leave.
    pub fn gives_more_than_a_mode(&self) -> bool {
        let (group, others) = (self.mode_within() >> 3, self.mode_within());
        self.0.iter().filter(|entry| entry.tag != OWNER).any(|entry| {
            let left = match entry.tag {
                GROUP => group,
                OTHERS => others,
                _ => group & others,
            };
            u32::from(entry.rights) & !left != 0
        })
    }

    fn shared_by(&self, tags: &[u8]) -> u8 {
        let entries = self.0.iter().filter(|entry| tags.contains(&entry.tag));
        entries.fold(0o7, |shared, entry| shared & entry.rights)
    }

    fn take(&mut self, tag: u8, id: u32) -> Option<u8> {
        let index = self.0.iter().position(|entry| (entry.tag, entry.id) == (tag, id))?;
        Some(self.0.remove(index).rights)
    }

    fn set(&mut self, tag: u8, id: u32, rights: u8) {
        self.take(tag, id);
        self.0.push(Entry { tag, id, rights });
    }
}
