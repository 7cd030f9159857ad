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
    if (!collision)
        collision = std::move(other.collision);
}

ProjectEdit applyEdit(Project& project, ProjectEdit edit)
{
    if (edit.collision == project.collision)
        edit.collision.reset();
    if (edit.collision)
        std::swap(project.collision, *edit.collision);
    edit.paint = applyEdit(project.paint, std::move(edit.paint));
    return edit;
}

} // namespace daub
