#include "core/script/script_context.h"

#include "core/level/scene_reader.h"
#include "core/material/texture_sets.h"
#include "core/script/paint_script.h"

namespace daub {

ScriptContext::ScriptContext(Document& document, const QDir& folder, Warnings& warnings)
    : m_document(document), m_transaction(document, Tr::tr("Paint Script")), m_folder(folder), m_warnings(warnings),
      m_scope{document.level().startingVisibility()}
{
}

void ScriptContext::warnOfOtherKeys(const JsonField& object, const std::vector<std::string_view>& known)
{
    for (const std::string& key : object.keys())
        if (std::ranges::find(known, key) == known.end() && key != "comment")
            m_warnings << Tr::tr("The script's field %1 is not known, and is ignored.").arg(object[key].place());
}

void ScriptContext::apply(Fill fill, const JsonField& action)
{
    apply(std::move(fill.edit));
    if (fill.fullFaces > 0)
        m_warnings << Tr::tr("The script's %1 skipped faces that already hold %2 layers.")
                          .arg(action.place())
                          .arg(maxLayersPerFace);
}

TexturePtr ScriptContext::image(const JsonField& path)
{
    const QString file = fileOf(path);
    TexturePtr& texture = m_images[file];
    if (!texture) {
        texture = loadTexture(file);
        m_pixels.add(texture->bytes);
    }
    return texture;
}

TexturePtr ScriptContext::optionalMap(const JsonField& path)
{
    if (path.text().isEmpty())
        return nullptr;
    try {
        return image(path);
    } catch (const Error& error) {
        m_warnings << Tr::tr("A map is left out: %1.").arg(error.message());
        return nullptr;
    }
}

Layer ScriptContext::material(const JsonField& path)
{
    return loadMaterial(fileOf(path), m_warnings);
}

const Layer* ScriptContext::findLayer(const QString& name) const
{
    const auto found = std::ranges::find(paint().layers, name, &Layer::name);
    return found == paint().layers.end() ? nullptr : &*found;
}

const Layer& ScriptContext::layerNamed(const JsonField& name) const
{
    const Layer* layer = findLayer(name.text());
    if (!layer)
        name.fail(Tr::tr("names the layer \"%1\", which does not exist").arg(name.text()));
    return *layer;
}

LayerId ScriptContext::openLayerNamed(const JsonField& name) const
{
    const Layer& layer = layerNamed(name);
    if (layer.isHidden || layer.isLocked)
        name.fail(Tr::tr("names the layer \"%1\", which is hidden or locked").arg(layer.name));
    return layer.id;
}

SurfacePoint ScriptContext::snapped(const JsonField& position) const
{
    const std::optional<SurfacePoint> point =
        level().rays().nearest(position.vector<3>(-maxCoordinate, maxCoordinate), scriptSnapMetres, m_scope.visibility);
    if (!point)
        position.fail(Tr::tr("has no surface within %1 m").arg(scriptSnapMetres));
    if (level().surface(point->triangle.surface).deformation != Deformation::None)
        position.fail(Tr::tr("is on a skinned or morphing mesh, which cannot be painted"));
    return *point;
}

} // namespace daub
