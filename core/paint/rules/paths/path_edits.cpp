#include "core/paint/rules/paths/path_edits.h"

namespace daub {

namespace {

void checkPath(const Path& path)
{
    if (!path.isWithinLimits())
        throw Error(Tr::tr("the path would have %1").arg(pathLimits()));
}

} // namespace

PaintEdit addPath(const Paint& paint, Path path)
{
    checkPath(path);
    path.id = PathId::unique();
    path.name = unusedName(paint.paths, path.name);
    PaintEdit edit{.paths = paint.paths};
    edit.paths->push_back(std::move(path));
    return edit;
}

PaintEdit changePath(const Paint& paint, const Path& path)
{
    checkPath(path);
    std::vector<Path> paths = paint.paths;
    std::ranges::replace(paths, path.id, path, &Path::id);
    return paths == paint.paths ? PaintEdit() : PaintEdit{.paths = std::move(paths)};
}

PaintEdit removePath(const Paint& paint, PathId id)
{
    PaintEdit edit{.paths = paint.paths};
    std::erase_if(*edit.paths, [&](const Path& path) { return path.id == id; });
    return edit;
}

QString pathLimits()
{
    return Tr::tr("more than the limit of %L1 points or %L2 m").arg(Path::maxPoints).arg(Path::maxLengthMetres);
}

} // namespace daub
