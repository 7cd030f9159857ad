#include "editor/files/saved_file.h"

#include "core/base/io/write_lock.h"
#include "core/document/file/backups.h"

namespace daub {

std::optional<SavedFile> SavedFile::replaceWith(const Project& project, Warnings& warnings,
                                                const Progress& progress) const
{
    const WriteLock lock(path, progress);
    if (hasChanged())
        return {};
    saveProjectWithBackup(project, path, warnings, progress);
    return at(path);
}

} // namespace daub
