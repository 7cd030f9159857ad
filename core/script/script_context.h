#pragma once

#include "core/base/json.h"
#include "core/document/document.h"
#include "core/image/mip_chain.h"
#include "core/material/layer_json.h"
#include "core/paint/brush/fill.h"
#include "core/paint/rules/fields/survey.h"
#include "core/paint/scope.h"

#include <QDir>

namespace daub {

/// What the actions of one paint script share. Its readers throw an Error that gives the place in the script.
class ScriptContext {
public:
    ScriptContext(Document& document, const QDir& folder, Warnings& warnings);

    const Level& level() const { return m_document.level(); }
    const Paint& paint() const { return m_document.paint(); }
    Scope& scope() { return m_scope; }
    MipCache& mips() { return m_mips; }
    void apply(PaintEdit edit) { m_transaction.apply(std::move(edit)); }
    /// Applies a fill, and warns if `action` skipped faces that have no room for another layer.
    void apply(Fill fill, const JsonField& action);
    void commit() { m_transaction.commit(); }

    /// Warns of keys that are not `known`, since a misspelt key would otherwise silently take its default.
    void warnOfOtherKeys(const JsonField& object, const std::vector<std::string_view>& known);
    void warn(const Warnings& warnings) { m_warnings << warnings; }

    QString fileOf(const JsonField& path) const { return m_folder.filePath(path.text().replace('\\', '/')); }
    TexturePtr image(const JsonField& path);
    /// Loads a map that a layer or a decal can do without. Null for "", and null with a warning if it cannot be read.
    TexturePtr optionalMap(const JsonField& path);
    ImageReader mapReader()
    {
        return [this](const JsonField& path) { return optionalMap(path); };
    }
    Layer material(const JsonField& path);
    const Survey& survey() const { return m_survey; }
    const Layer* findLayer(const QString& name) const;
    const Layer& layerNamed(const JsonField& name) const;
    /// The id of the named layer. Throws if the layer is missing, hidden or locked.
    LayerId openLayerNamed(const JsonField& name) const;
    /// The point of the visible surfaces nearest to `position`. Throws if none is within scriptSnapMetres.
    SurfacePoint snapped(const JsonField& position) const;

private:
    Document& m_document;
    Transaction m_transaction;
    QDir m_folder;
    Warnings& m_warnings;
    Scope m_scope;
    MipCache m_mips;
    Survey m_survey{level()};
    std::map<QString, TexturePtr> m_images;
    PixelTally m_pixels;
};

} // namespace daub
