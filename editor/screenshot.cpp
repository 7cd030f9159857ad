#include "editor/screenshot.h"

#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/collision/scan/scan_file.h"
#include "core/document/file/source_files.h"
#include "core/files/open_project.h"
#include "core/image/png.h"
#include "core/sample/sample.h"
#include "editor/collision/audit/audit_display.h"
#include "widgets/render/frame/scan_placement.h"
#include "widgets/render/offscreen.h"

#include <QCommandLineOption>
#include <QPainter>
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

/// Takes the one path of that kind out of `paths`. Empty if there is none.
QString takePath(QStringList& paths, FileKind kind)
{
    const auto found = std::ranges::find(paths, kind, kindOf);
    return found == paths.end() ? QString() : paths.takeAt(found - paths.begin());
}

Project projectFrom(QStringList paths, const ImportOptions& options)
{
    if (paths.isEmpty())
        return makeSample();
    const QString voxels = takePath(paths, FileKind::Voxels);
    const QString scan = takePath(paths, FileKind::Scan);
    if (paths.size() > 1 || (!paths.isEmpty() && (isVoxelPath(paths[0]) || kindOf(paths[0]) == FileKind::Scan)))
        throw UsageError(Tr::tr("a screenshot shows one project or level, one voxel file and one scan"));
    Warnings warnings;
    Project project = paths.isEmpty() ? Project() : openProject(paths[0], options, warnings);
    if (!voxels.isEmpty())
        project.collision.setVoxels(loadVoxels(voxels), voxels);
    if (!scan.isEmpty())
        project.collision.scanPath = scan;
    printWarnings(warnings);
    return project;
}

/// Loads the linked scan. Unless it was asked for, a failure does not stop the screenshot.
ScanPtr scanOf(const Collision& collision, bool isAskedFor)
{
    try {
        return collision.scanPath.isEmpty() ? nullptr : loadScan(collision.scanPath);
    } catch (const Error& error) {
        if (isAskedFor)
            throw;
        printWarnings({Tr::tr("This project's scan cannot be shown. %1.").arg(error.message())});
        return nullptr;
    }
}

/// The project's light, with the sky that is asked for. If the project's own sky fails, that does not stop the
/// screenshot.
Lighting lightingFrom(const Arguments& arguments, const Project& project)
{
    Lighting lighting{project.outlook ? project.outlook->light : LightSetup()};
    if (arguments.has("sky")) {
        lighting.setup.sunDirection.reset();
        lighting.sky = loadSky(arguments.text("sky"));
    } else if (!lighting.setup.skyPath.isEmpty()) {
        try {
            lighting.sky = loadSky(lighting.setup.skyPath);
        } catch (const Error& error) {
            printWarnings({Tr::tr("This project's sky cannot be shown. %1.").arg(error.message())});
        }
    }
    return lighting;
}

/// Audits the project, tints its walkable floor in `display`, and returns the markers to draw over the picture.
Markers showAudit(const Arguments& arguments, Project project, Display& display)
{
    AuditSetup& setup = project.collision.audit;
    if (arguments.has("spawn"))
        setup.spawn = arguments.point("spawn");
    if (arguments.has("goal"))
        setup.goals.clear();
    for (const glm::dvec3& point : arguments.points("goal"))
        setup.goals.push_back({point});
    if (!project.collision.hasVoxels())
        throw Error(Tr::tr("the project holds no voxels"));
    if (!setup.spawn)
        throw UsageError(Tr::tr("--spawn is needed, or a project that has a spawn"));
    const AuditReport report = audit(project);
    display.tintedFloor = report.floor;
    display.voxels.colorsByHeight = false;
    if (!arguments.has("cut") && !arguments.has("slice") && !arguments.has("eye"))
        display.scope.visibility.cutHeight = display.voxels.cutHeight =
            heightUnderCeiling(project.collision, *setup.spawn);
    Markers markers = spawnMarkers(project.collision);
    markers.add(reportMarkers(project.collision, report));
    return markers;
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
        {"sky", Tr::tr("Light the level with this HDR or EXR panorama."), "IMAGE"},
        {"voxels", Tr::tr("Show the voxels, in this way. A voxel file shows without it."), "solid|translucent|xray",
         "solid"},
        {"slice", Tr::tr("Cut the voxels and the scan off at this share of their height."), "0..1", "1"},
        {"cut", Tr::tr("Cut everything off above this height."), "M"},
        {"audit", Tr::tr("Show the audit: the reachable floor, the spawn, the goals and the findings.")},
        {"spawn", Tr::tr("Show the audit, for a player who starts here."), "X,Y,Z"},
        {"goal", Tr::tr("A place that the player must reach. It may be repeated."), "X,Y,Z"}};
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
    refuseToReplace(sourceFilesOf(document.project()), output);
    display.lighting = lightingFrom(arguments, document.project());
    display.voxels.isVisible =
        arguments.has("voxels") || !document.hasLevel() || std::ranges::any_of(arguments.positionals(), isVoxelPath);
    display.voxels.colorsByHeight = !document.hasLevel();
    if (document.hasLevel())
        display.scope.visibility = document.level().startingVisibility();
    const Collision& collision = document.project().collision;
    display.voxels.clipTop(collision.placed(), slice);
    Box3 bounds = display.voxels.isVisible ? document.project().bounds() : document.level().bounds();
    display.scan = scanOf(collision, arguments.positionals().contains(collision.scanPath));
    if (display.scan) {
        const Box3 sliced = collision.hasVoxels() ? collision.placed().bounds() : scanBounds(*display.scan, collision);
        if (slice < 1)
            display.scope.visibility.cutHeight = std::lerp(sliced.min.y, sliced.max.y, slice);
        bounds.add(scanBounds(*display.scan, collision));
    }
    if (arguments.has("cut"))
        display.scope.visibility.cutHeight = display.voxels.cutHeight = arguments.number("cut", -1e9, 1e9);
    view.camera = camera.value_or(Camera::overview(bounds, view.aspect()));
    const bool showsAudit = arguments.has("audit") || arguments.has("spawn") || arguments.has("goal");
    const Markers markers = showsAudit ? showAudit(arguments, document.project(), display) : Markers();
    if (showsAudit && !camera)
        view.camera =
            Camera{.yawRadians = 0.2, .pitchRadians = -1.15}.framing(bounds, view.aspect()); // Over the walls.
    QImage picture = OffscreenRenderer(document).render(view, display);
    if (QPainter painter(&picture); showsAudit)
        markers.paint(painter, view);
    writeFile(output, {encodePng(toBitmap(picture), PngChannels::Rgb)});
}

} // namespace daub
