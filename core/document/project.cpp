#include "core/document/project.h"

namespace daub {

Box3 Project::bounds() const
{
    Box3 box = level ? level->bounds() : Box3();
    if (collision.hasVoxels())
        box.add(collision.placed().bounds());
    return box;
}

void ProjectEdit::fillFrom(ProjectEdit other)
{
    paint.fillFrom(std::move(other.paint));
    if (!level)
        level = std::move(other.level);
    if (!collision)
        collision = std::move(other.collision);
}

void swapEdit(Project& project, ProjectEdit& edit)
{
    DAUB_EXPECT(!edit.level || edit.paint.isEmpty());
    if (edit.collision == project.collision)
        edit.collision.reset();
    if (edit.level) {
        std::swap(project.level, edit.level->level);
        std::swap(project.source, edit.level->source);
        std::swap(project.paint, edit.level->paint);
    }
    swapEdit(project.paint, edit.paint);
    if (edit.collision)
        std::swap(project.collision, *edit.collision);
}

} // namespace daub
