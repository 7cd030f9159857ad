#include "editor/screenshot.h"

#include "core/base/file_kinds.h"
#include "core/base/files.h"
#include "core/files/open_project.h"
#include "core/image/png.h"
#include "core/sample/sample.h"
#include "widgets/render/offscreen.h"

#include <QCommandLineOption>
#include <Qt>

namespace daub {

namespace {

constexpr int largestSide = 8192;

glm::ivec2 sizeFrom(const Arguments& arguments)
{
    const QStringList parts = arguments.text("size").toLower().split('x');
    const glm::ivec2 size(parts.value(0).toInt(), parts.value(1).toInt());
    if (parts.size() != 2 || size != glm::clamp(size, 1, largestSide))
        throw UsageError(Tr::tr("--size must be like 1280x720, and at most %1 a side").arg(largestSide));
    return size;
}

std::optional<Camera> cameraFrom(const Arguments& arguments)
{
    if (!arguments.has("eye") && !arguments.has("target"))
        return {};
    if (arguments.point("eye") == arguments.point("target"))
        throw UsageError(Tr::tr("--eye and --target must differ"));
    return Camera::lookingAt(arguments.point("eye"), arguments.point("target"));
}

bool isVoxelPath(const QString& path)
{
    return kindOf(path) == FileKind::Voxels;
}

Project projectFrom(QStringList paths, const ImportOptions& options)
{
    if (paths.isEmpty())
        return makeSample();
    const auto voxels = std::ranges::stable_partition(paths, std::not_fn(isVoxelPath));
    if (voxels.size() > 1 || paths.size() - std::ssize(voxels) > 1)
        throw UsageError(Tr::tr("a screenshot shows one project or level, and one voxel file"));
    Warnings warnings;
    Project project = openProject(paths[0], options, warnings);
    if (paths.size() > 1)
        project.collision.setVoxels(loadVoxels(paths[1]), paths[1]);
    printWarnings(warnings);
    return project;
}

} // namespace

QList<QCommandLineOption> screenshotOptions()
{
    const QList<QCommandLineOption> options{
        {"screenshot", Tr::tr("Render the view to a file and exit. The options below apply to this."), "OUT.png"},
        {"size", Tr::tr("The picture's size (default: 1280x720)."), "WxH", "1280x720"},
        {"eye", Tr::tr("Where the camera is (default: all is in view)."), "X,Y,Z"},
        {"target", Tr::tr("What it looks at."), "X,Y,Z"},
        {"view",
         Tr::tr(
             "With light (the default), unlit colour, texel density, faces and pages, or one of the material's maps."),
         "lit|albedo|density|faces|normals|roughness|height", "lit"},
        {"voxels", Tr::tr("Show the voxels, in this way. A voxel file shows without it."), "solid|translucent|xray",
         "solid"},
        {"slice", Tr::tr("Cut the voxels off at this share of their height."), "0..1", "1"}};
    return options + importOptions();
}

void takeScreenshot(const Arguments& arguments)
{
    const QString output = arguments.text("screenshot");
    if (!output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("the output's name must end in %1").arg(".png"), output);
    View view{.size = sizeFrom(arguments)};
    const std::optional<Camera> camera = cameraFrom(arguments);
    constexpr std::array shadings{Shading::Lit,     Shading::Albedo,    Shading::Density, Shading::Faces,
                                  Shading::Normals, Shading::Roughness, Shading::Height};
    Display display{{shadings.at(
        arguments.choice("view", std::array{"lit", "albedo", "density", "faces", "normals", "roughness", "height"}))}};
    const ImportOptions options = importOptionsFrom(arguments);
    display.voxels.style = VoxelStyle(arguments.choice("voxels", std::array{"solid", "translucent", "xray"}));
    const double slice = arguments.number("slice", 0, 1);

    const Document document(projectFrom(arguments.positionals(), options));
    display.voxels.isVisible =
        arguments.has("voxels") || !document.hasLevel() || std::ranges::any_of(arguments.positionals(), isVoxelPath);
    display.voxels.colorsByHeight = !document.hasLevel();
    if (document.hasLevel())
        display.scope.visibility = document.level().startingVisibility();
    display.voxels.setSlice(document.project().collision.placed(), slice);
    view.camera = camera.value_or(Camera::overview(
        display.voxels.isVisible ? document.project().bounds() : document.level().bounds(), view.aspect()));
    writeFile(output, {encodePng(toBitmap(OffscreenRenderer(document).render(view, display)), PngChannels::Rgb)});
}

} // namespace daub
