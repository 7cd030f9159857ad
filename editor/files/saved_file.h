#pragma once

#include "core/base/io/files.h"
#include "core/base/progress.h"

#include <optional>

namespace daub {

struct Project;

/// The file that a project was last read from or saved to.
struct SavedFile {
    QString path;    ///< Empty until the project has been saved.
    FileStamp stamp; ///< The file's stamp when it was read or saved.

    static SavedFile at(const QString& path) { return {path, FileStamp::of(path)}; }

    /// Whether another program has written the file since.
    bool hasChanged() const
    {
        const FileStamp now = FileStamp::of(path);
        return now.exists() && now != stamp;
    }

    /// Waits for any other Daub program that is rewriting the file, and then saves over it. Returns none, and writes
    /// nothing, if the file has changed by then.
    std::optional<SavedFile> replaceWith(const Project& project, Warnings& warnings, const Progress& progress) const;
};

} // namespace daub
