#pragma once

#include "core/base/json.h"
#include "core/document/document.h"
#include "core/image/mip_chain.h"
#include "core/material/layer_json.h"
#include "core/paint/derived/survey.h"
#include "core/paint/fill.h"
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
    /// Warns of the faces that `action` has passed over.
    void apply(Fill fill, const JsonField& action);
    void commit() { m_transaction.commit(); }

    /// A misspelt key would otherwise silently take its default.
    void warnOfOtherKeys(const JsonField& object, const std::vector<std::string_view>& known);
    void warn(const Warnings& warnings) { m_warnings << warnings; }

    TexturePtr image(const JsonField& path);
    /// The same for a map that a layer or a decal can do without. If it cannot be read that is a warning. "" is none.
    TexturePtr optionalMap(const JsonField& path);
    ImageReader mapReader()
    {
        return [this](const JsonField& path) { return optionalMap(path); };
    }
    Layer material(const JsonField& path);
    const Survey& survey() const { return m_survey; }
    const Layer* findLayer(const QString& name) const;
    const Layer& layerNamed(const JsonField& name) const;
    /// The same, where it must be neither hidden nor locked.
    LayerId openLayerNamed(const JsonField& name) const;
    /// The nearest point of the surfaces that show.
    SurfacePoint snapped(const JsonField& position) const;

private:
    QString fileOf(const JsonField& path) const { return m_folder.filePath(path.text().replace('\\', '/')); }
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
