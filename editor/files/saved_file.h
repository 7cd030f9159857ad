#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <optional>

namespace daub {

struct Project;

/// The file that a project was last read from or saved to.
struct SavedFile {
    QString path;    ///< Empty until the project has been saved.
    FileStamp stamp; ///< As it was then.

    static SavedFile at(const QString& path) { return {path, FileStamp::of(path)}; }

    /// Whether something else has written it since.
    bool hasChanged() const
    {
        const FileStamp now = FileStamp::of(path);
        return now.exists() && now != stamp;
    }

    /// Waits for any other Daub program that is rewriting the file, and then saves over it. None, with nothing written,
    /// if it has changed by then.
    std::optional<SavedFile> replaceWith(const Project& project, Warnings& warnings, const Progress& progress) const;
};

} // namespace daub
