#include "core/export/options/export_setup.h"

#include "core/base/io/saved_paths.h"
#include "core/image/decoding.h"
#include "core/paint/paint.h"

namespace daub {

Json exportSetupToJson(const ExportSetup& setup, const QDir& folder)
{
    const ExportOptions& options = setup.options;
    Json json = {{"path", savedPath(setup.path, folder)},
                 {"onSave", setup.isOnSave},
                 {"mode", exportModeNames[int(options.mode)]},
                 {"atlas", options.atlas},
                 {"largeFaces", largeFacesNames[int(options.largeFaces)]},
                 {"decals", decalChoiceNames[int(options.decalsAsMeshes)]},
                 {"jpeg", options.jpeg}};
    for (const Engine engine : options.engines)
        json["loaders"].push_back(targetOf(engine).id);
    if (options.texelsPerMetre)
        json["density"] = *options.texelsPerMetre;
    if (options.fitBytes)
        json["fit"] = double(*options.fitBytes) / mebibyte;
    if (options.mapSide)
        json["mapSize"] = *options.mapSide;
    if (!options.mapsFolder.isEmpty())
        json["maps"] = savedPath(options.mapsFolder, folder);
    return json;
}

ExportSetup exportSetupFromJson(const JsonField& field, const QDir& folder)
{
    if (!field["path"].text().endsWith(".glb", Qt::CaseInsensitive))
        field["path"].fail(Tr::tr("must end in .glb"));
    std::set<Engine> engines;
    for (const JsonField& loader : field["loaders"].items())
        engines.insert(Engine(loader.choice(exportTargetIds())));
    ExportOptions options = ExportOptions::usualFor(engines);
    options.mode = ExportMode(field["mode"].choice(exportModeNames, std::size_t(options.mode)));
    options.atlas = field["atlas"].flag(true);
    options.largeFaces = LargeFaces(field["largeFaces"].choice(largeFacesNames, 0));
    options.decalsAsMeshes = field["decals"].choice(decalChoiceNames, 0) == 1;
    options.jpeg = field["jpeg"].flag(false);
    if (field["density"])
        options.texelsPerMetre = field["density"].number(PaintSettings::minDensity, PaintSettings::maxDensity);
    if (field["fit"])
        options.fitBytes = qint64(field["fit"].number(0.01, 1e9) * mebibyte);
    if (field["mapSize"])
        options.mapSide = int(field["mapSize"].integer(4, maxImageSide));
    options.mapsFolder = loadedPath(field["maps"], folder);
    return {loadedPath(field["path"], folder), options, field["onSave"].flag(false)};
}

} // namespace daub
