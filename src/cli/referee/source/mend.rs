//! Changing a copy of a submission so that our tools accept what its author's did.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::dialects::is_es_module;
use super::files::{File, MOST_READ, ending, without_txt};
use super::pattern::Pattern;

/// Windows commands that learners call for show. `pause` only holds a window open.
const WINDOWS_COMMANDS: [&str; 7] = ["cls", "pause", "color", "title", "chcp", "mode", "cmd"];

pub(super) fn write_stand_ins(bin: &Path) -> io::Result<()> {
    for name in WINDOWS_COMMANDS {
        let capitalised = name[..1].to_uppercase() + &name[1..];
        for name in [name, &capitalised, &name.to_uppercase()] {
            write(&bin.join(name), "#!/bin/sh\n")?;
        }
    }
    Ok(())
}

/// Replaces the file, which may be read-only or a link. It is executable, in case it is a script.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _ = fs::remove_file(path);
    fs::write(path, text)?;
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

/// Saves a file as UTF-8, with the language's rewrites and an ending that its tool knows.
pub(super) fn tidy(folder: &Path, file: &mut File) -> io::Result<()> {
    let path = folder.join(&file.path);
    if fs::metadata(&path)?.len() < MOST_READ {
        let rewrites = file.language.rewrites.iter();
        write(
            &path,
            &rewrites.fold(file.text.clone(), |text, (old, new)| old.replace(&text, new)),
        )?;
    }
    let usual = without_txt(&file.path).with_extension(ending(&file.path));
    if !file.is_header() && !folder.join(&usual).exists() {
        fs::copy(path, folder.join(&usual))?;
        file.path = usual;
    }
    Ok(())
}

/// Lets an `#include` find its header in any letter case, and in any of the learner's folders.
pub(super) fn forward_headers(folder: &Path, build: &Path, files: &mut [File]) -> io::Result<()> {
    const INCLUDE: Pattern = Pattern(r#"^[ \t]*#[ \t]*include[ \t]*[<"](\w[-\w. ]{0,99})[>"]"#);
    for name in files.iter().flat_map(|file| INCLUDE.all(&file.code)) {
        let is_meant =
            |file: &&File| file.path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        let (forward, lower) = (build.join("include").join(name), name.to_lowercase());
        match files.iter().find(is_meant) {
            Some(own) => {
                write(&forward, &format!("#include \"{}\"\n", folder.join(&own.path).display()))?;
            }
            None if lower != name && !forward.exists() => {
                write(&forward, &format!("#include <{lower}>\n"))?;
            }
            None => {}
        }
    }
    Ok(())
}

/// Gives each Java file the name of its public class, which a download often takes from it.
pub(super) fn name_after_classes(
    folder: &Path,
    build: &Path,
    files: &mut [File],
) -> io::Result<()> {
    const PARTS: Pattern = Pattern(
        r#""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+[^\s{<(/.]{1,60}"#,
    );
    for (index, file) in files.iter_mut().enumerate() {
        let mut depth = 0;
        let outermost = PARTS.all(&file.code).into_iter().find(|part| {
            depth += i32::from(*part == "{") - i32::from(*part == "}");
            depth == 0 && part.starts_with("public")
        });
        let Some(class) = outermost.and_then(|part| part.split_whitespace().last()) else {
            continue;
        };
        let mut path = file.path.with_file_name(format!("{class}.java"));
        if path == file.path || class.contains('\0') {
            continue;
        }
        if folder.join(&path).exists() {
            let spare = build.strip_prefix(folder).unwrap_or(build).join(index.to_string());
            fs::create_dir_all(folder.join(&spare))?;
            path = spare.join(format!("{class}.java"));
        }
        fs::copy(folder.join(&file.path), folder.join(&path))?;
        file.path = path;
    }
    Ok(())
}

/// Free Pascal looks for a unit's file in lower case, or as the `uses` spells it.
pub(super) fn copy_in_lower_case(
    folder: &Path,
    build: &Path,
    files: &mut [File],
) -> io::Result<()> {
    for file in files.iter().filter(|file| !file.has_main()) {
        let name = file.path.file_name().unwrap_or_default().to_ascii_lowercase();
        if !build.join(&name).exists() {
            fs::copy(folder.join(&file.path), build.join(name))?;
        }
    }
    Ok(())
}

/// Tells Node that a program is an ES module, which older versions do not see for themselves.
pub(super) fn declare_module(folder: &Path, _: &Path, files: &mut [File]) -> io::Result<()> {
    let is_module = |main: &&File| ending(&main.path) != "mjs" && is_es_module(&main.code);
    let Some(main) = files.first().filter(is_module) else { return Ok(()) };
    let manifests = main.folder().ancestors().map(|up| folder.join(up).join("package.json"));
    let manifests: Vec<PathBuf> = manifests.collect();
    let Some(path) = manifests.iter().find(|path| path.is_file()).or(manifests.last()) else {
        return Ok(());
    };
    let known = fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let mut manifest: Map<String, Value> = known.unwrap_or_default();
    manifest.insert("type".into(), "module".into());
    write(path, &Value::Object(manifest).to_string())
}
