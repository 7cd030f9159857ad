#include "core/paint/rules/paths/path_edits.h"

namespace daub {

namespace {

void checkPath(const Path& path)
{
    if (!path.isWithinLimits())
        throw Error(Tr::tr("the path would have %1").arg(pathLimits()));
}

PaintEdit withPaths(const Paint& paint, std::vector<Path> paths)
{
    const Paint after{.layers = paint.layers, .paths = paths};
    PaintEdit edit{.paths = std::move(paths)};
    for (const Layer& layer : paint.layers)
        if (paint.derives(layer.id) && !after.derives(layer.id))
            dropErasures(paint, layer.id, edit);
    return edit;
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
    return paths == paint.paths ? PaintEdit() : withPaths(paint, std::move(paths));
}

PaintEdit removePath(const Paint& paint, PathId id)
{
    std::vector<Path> paths = paint.paths;
    std::erase_if(paths, [&](const Path& path) { return path.id == id; });
    return withPaths(paint, std::move(paths));
}

QString pathLimits()
{
    return Tr::tr("more than the limit of %L1 points or %L2 m").arg(Path::maxPoints).arg(Path::maxLengthMetres);
}

} // namespace daub
