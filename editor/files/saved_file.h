#pragma once

#include "core/base/files.h"

namespace daub {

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
};

} // namespace daub
