//! The player's data folder, and the files and links that come and go.

use super::*;

impl Player {
    pub fn drop_file(&mut self, name: &str, text: &str, is_link: bool) -> &mut Self {
        self.world().write_message(FileOpened {
            name: name.to_owned(),
            text: Ok(text.to_owned()),
            path: None,
            is_link,
        });
        self.wait(60)
    }

    pub fn records(&self) -> &Records {
        self.app.world().resource()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn stored(&self, file: &str) -> Value {
        fs::read(self.path(file))
            .map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    /// The corridor's table, as it is on disk.
    pub fn rows(&self) -> Vec<u64> {
        let table = self.stored("scores.json")["tables"][corridor().id()].clone();
        table
            .as_array()
            .into_iter()
            .flatten()
            .map(|row| row["score"].as_u64().unwrap())
            .collect()
    }

    pub fn put_in_library(&mut self, name: &str, text: &str) -> &mut Self {
        fs::create_dir_all(self.path("levels")).unwrap();
        fs::write(self.path("levels").join(name), text).unwrap();
        self
    }

    pub fn library(&self) -> Vec<Level> {
        let files = self.app.world().resource::<SharedStore>().lock().levels();
        files
            .into_iter()
            .filter_map(|file| file.level.ok())
            .collect()
    }

    pub fn copied(&self) -> String {
        let mut links = self.requests.iter().rev();
        links
            .find_map(|request| {
                if let Request::CopyLink { fragment } = request {
                    Some(fragment.clone())
                } else {
                    None
                }
            })
            .unwrap()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.world()
            .write_message(FileOpened::pasted(text).unwrap());
        self.wait(60)
    }

    /// The data folder as the next launch would find it.
    pub fn on_disk(&self) -> Store {
        Store::new(Folder::open(Some(self.folder.path().to_owned())))
    }

    /// The scores in a level's stored table.
    pub fn scores_on(&self, level: &Level) -> Vec<u64> {
        let (records, _) = self.on_disk().load_progress();
        records
            .table(&level.id())
            .iter()
            .map(|entry| entry.score)
            .collect()
    }

    /// The level's name and the score of each stored run that can be continued.
    pub fn saved_runs(&self) -> Vec<(String, u64)> {
        let (_, runs) = self.on_disk().load_progress();
        runs.into_iter()
            .map(|run| (run.replay.level.name, run.replay.result.score))
            .collect()
    }

    pub fn edit_json(&self, file: &str, change: impl FnOnce(&mut Value)) {
        let mut document = serde_json::from_slice(&fs::read(self.path(file)).unwrap()).unwrap();
        change(&mut document);
        fs::write(self.path(file), document.to_string()).unwrap();
    }

    /// Makes every write fail, or work again. A folder cannot be locked as a file.
    pub fn set_disk_broken(&mut self, is_broken: bool) -> &mut Self {
        _ = fs::remove_file(self.path("lock"));
        _ = fs::remove_dir(self.path("lock"));
        if is_broken {
            fs::create_dir(self.path("lock")).unwrap();
        }
        self
    }

    /// Exports through the menus, and returns the file's text.
    pub fn export(&mut self) -> String {
        self.go_home()
            .click("Settings")
            .click("Your data")
            .click("Export");
        match self
            .requests
            .iter()
            .rfind(|request| matches!(request, Request::SaveFile { .. }))
        {
            Some(Request::SaveFile { text, .. }) => text.clone(),
            _ => panic!("nothing was exported"),
        }
    }

    pub fn import(&mut self, export: &str) -> &mut Self {
        self.drop_file("mine.snakedata", export, false)
    }
}
