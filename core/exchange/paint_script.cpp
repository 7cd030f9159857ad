#include "core/exchange/paint_script.h"

#include "core/base/files.h"
#include "core/document/document.h"
#include "core/document/layer_json.h"
#include "core/level/gltf_scene.h"
#include "core/paint/decal_layer.h"
#include "core/paint/fill.h"
#include "core/paint/layer_edits.h"
#include "core/paint/stroke.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

class ScriptRunner {
public:
    ScriptRunner(Document& document, const QDir& folder, Warnings& warnings)
        : m_level(document.level()), m_paint(document.paint()), m_transaction(document, Tr::tr("Paint Script")),
          m_folder(folder), m_warnings(warnings)
    {
    }

    void run(const JsonField& script, const Progress& progress)
    {
        warnOfOtherKeys(script, {"layers", "actions"});
        QStringList names;
        for (const JsonField& layer : script["layers"].items()) {
            if (names.contains(layer["name"].text()))
                layer["name"].fail(Tr::tr("is used twice"));
            names << layer["name"].text();
            defineLayer(layer);
        }
        const std::vector<JsonField> actions = script["actions"].items();
        for (std::size_t index = 0; index < actions.size(); ++index) {
            progress.report(index, actions.size());
            perform(actions[index]);
        }
        m_transaction.commit();
    }

private:
    /// A misspelt key would otherwise silently take its default.
    void warnOfOtherKeys(const JsonField& object, std::initializer_list<std::string_view> known)
    {
        for (const std::string& key : object.keys())
            if (std::ranges::find(known, key) == known.end() && key != "comment")
                m_warnings << Tr::tr("The script's field %1 is not known, and is ignored.").arg(object[key].place());
    }

    TexturePtr image(const JsonField& field)
    {
        const QString path = m_folder.filePath(field.text().replace('\\', '/'));
        TexturePtr& texture = m_images[path];
        if (!texture)
            texture = loadTexture(path);
        return texture;
    }

    const Layer* findLayer(const QString& name) const
    {
        const auto found = std::ranges::find(m_paint.layers, name, &Layer::name);
        return found == m_paint.layers.end() ? nullptr : &*found;
    }

    LayerId layerNamed(const JsonField& name) const
    {
        const Layer* layer = findLayer(name.text());
        if (!layer)
            name.fail(Tr::tr("names the layer \"%1\", which does not exist").arg(name.text()));
        return layer->id;
    }

    SurfacePoint snapped(const JsonField& field) const
    {
        const std::optional<SurfacePoint> point =
            m_level.rays().nearest(field.vector<3>(-maxCoordinate, maxCoordinate), scriptSnapMetres);
        if (!point)
            field.fail(Tr::tr("has no surface within %1 m").arg(scriptSnapMetres));
        if (m_level.surface(point->triangle.surface).deformation != Deformation::None)
            field.fail(Tr::tr("is on a skinned or morphing mesh, which cannot be painted"));
        return *point;
    }

    static Flow flowOf(const JsonField& action)
    {
        return {action["opacity"].number(0, 1, 1), action["erase"].flag(false)};
    }

    void defineLayer(const JsonField& field)
    {
        warnOfOtherKeys(field, {"name", "texture", "color", "roughness", "softness", "scale", "tiling"});
        const Layer* existing = findLayer(field["name"].text());
        Layer layer = layerFromJson(field, existing ? *existing : Layer());
        if (!field["texture"].text("").isEmpty())
            layer.texture = image(field["texture"]);
        m_transaction.apply(existing ? changeLayer(m_paint, layer) : addLayer(m_paint, layer));
    }

    void perform(const JsonField& action)
    {
        using Performer = void (ScriptRunner::*)(const JsonField&);
        const std::map<std::string, Performer> kinds{
            {"stroke", &ScriptRunner::stroke}, {"fill", &ScriptRunner::fill}, {"decal", &ScriptRunner::decal}};
        const auto isKind = [&](const auto& kind) { return bool(action[kind.first]); };
        if (std::ranges::count_if(kinds, isKind) != 1)
            action.fail(Tr::tr("must have exactly one of \"stroke\", \"fill\" and \"decal\""));
        (this->*std::ranges::find_if(kinds, isKind)->second)(action);
    }

    void stroke(const JsonField& action)
    {
        warnOfOtherKeys(action, {"stroke", "points", "radius", "hardness", "opacity", "erase", "wrap"});
        const Brush brush{action["radius"].number(Brush::minRadiusMetres, Brush::maxRadiusMetres, 0.5),
                          action["hardness"].number(0, 1, 1), flowOf(action), action["wrap"].flag(false)};
        Stroke stroke(m_level, m_paint, layerNamed(action["stroke"]), brush);
        std::vector<SurfacePoint> points;
        for (const JsonField& point : action["points"].items())
            points.push_back(snapped(point));
        if (points.empty())
            action["points"].fail(Tr::tr("must list at least one point"));
        stroke.dabAt(points.front());
        for (const SurfacePoint& point : std::span(points).subspan(1))
            stroke.lineTo(point);
        m_transaction.apply(stroke.finish());
        if (stroke.fullFaces() > 0)
            warnOfFullFaces(action);
    }

    void fill(const JsonField& action)
    {
        warnOfOtherKeys(action, {"fill", "at", "opacity", "erase"});
        const LayerId layer = layerNamed(action["fill"]);
        const Flow flow = flowOf(action);
        const std::optional<FaceId> face = m_level.faceOf(snapped(action["at"]).triangle);
        const std::optional<Canvas> canvas = face ? m_paint.canvasFor(m_level, *face) : std::nullopt;
        if (!canvas)
            action["at"].fail(Tr::tr("is on a face that is too large or too thin to paint"));
        if (canvas->hasRoomFor(layer))
            m_transaction.apply(fillCanvas(*canvas, layer, flow));
        else if (!flow.erase)
            warnOfFullFaces(action);
    }

    void decal(const JsonField& action)
    {
        warnOfOtherKeys(action, {"decal", "at", "width", "rotation", "opacity"});
        const DecalOptions options{action["width"].number(Decal::minSideMetres, Decal::maxSideMetres, 1),
                                   action["rotation"].number(-1e6, 1e6, 0), action["opacity"].number(0, 1, 1)};
        m_transaction.apply(
            stampDecal(m_level, m_paint, placeDecal(m_level, snapped(action["at"]), image(action["decal"]), options)));
    }

    void warnOfFullFaces(const JsonField& action)
    {
        m_warnings << Tr::tr("The script's %1 skipped faces that already hold %2 layers.")
                          .arg(action.place())
                          .arg(maxLayersPerFace);
    }

    const Level& m_level;
    const Paint& m_paint;
    Transaction m_transaction;
    QDir m_folder;
    Warnings& m_warnings;
    std::map<QString, TexturePtr> m_images;
};

} // namespace

void applyPaintScript(Document& document, const QString& path, Warnings& warnings, const Progress& progress)
{
    aboutFile(path, [&] {
        const Json script = parseJson(readFile(path));
        ScriptRunner(document, QFileInfo(path).dir(), warnings).run(JsonField(script), progress);
    });
}

} // namespace daub
