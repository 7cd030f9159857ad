#include "editor/painting/brush_presets.h"

#include "core/paint/brush/brush_json.h"
#include "core/sample/builtin_shapes.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/thumbnail.h"

#include <QInputDialog>
#include <QMenu>
#include <QSettings>
#include <QVariantMap>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

std::vector<std::pair<QString, Brush>> builtinBrushes()
{
    using enum BuiltinTip;
    return {{Tr::tr("Soft"), {.hardness = 0.3}},
            {Tr::tr("Hard"), {.hardness = 1}},
            {Tr::tr("Airbrush"), {.hardness = 0, .spacing = 0.1, .rate = 0.15}},
            {Tr::tr("Steady line"), {.hardness = 0.8, .stabiliserMetres = 0.5}},
            {Tr::tr("Grunge"),
             {.tip = builtin(Grunge), .spacing = 0.3, .turnsTip = true, .scatter = 0.2, .sizeJitter = 0.4}},
            {Tr::tr("Dust"), {.tip = builtin(Cloud), .spacing = 0.2, .turnsTip = true, .rate = 0.4, .scatter = 0.2}},
            {Tr::tr("Splatter"),
             {.tip = builtin(Splatter), .spacing = 0.6, .turnsTip = true, .scatter = 0.7, .sizeJitter = 0.7}},
            {Tr::tr("Scratches"),
             {.tip = builtin(Scratches), .spacing = 0.5, .followsStroke = true, .scatter = 0.2, .sizeJitter = 0.3}},
            {Tr::tr("Dry brush"), {.tip = builtin(Bristles), .spacing = 0.1, .followsStroke = true}}};
}

constexpr const char* savedBrushesKey = "brush/saved";

QVariantMap savedBrushes()
{
    return QSettings().value(savedBrushesKey).toMap();
}

/// A tip is kept as its name and its file.
Brush savedBrush(const QVariant& saved)
{
    const Json json = parseJson(saved.toByteArray());
    return brushFromJson(JsonField(json), [](const JsonField& tip) {
        return decodeTexture(tip.element(0).text(), QByteArray::fromBase64(tip.element(1).text().toLatin1()), {},
                             Orientation::Upright);
    });
}

} // namespace

BrushPresetButton::BrushPresetButton(Observed<PaintingSettings>& settings)
    : QPushButton(Tr::tr("Choose…")), m_settings(settings)
{
    setMenu(new QMenu(this));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(menu(), &QMenu::aboutToShow, this, &BrushPresetButton::fillMenu);
}

void BrushPresetButton::fillMenu()
{
    menu()->clear();
    qDeleteAll(menu()->findChildren<QMenu*>());
    for (const auto& preset : builtinBrushes()) {
        menu()->addAction(preset.second.tip ? thumbnail(preset.second.tip) : themeIcon("brush"), preset.first, this,
                          [this, name = preset.first, brush = preset.second]() mutable {
                              brush.radiusMetres = m_settings->brush.radiusMetres;
                              use(name, brush);
                          });
    }
    menu()->addSeparator();
    auto* forget = new QMenu(Tr::tr("Forget"), menu());
    const QVariantMap saved = savedBrushes();
    for (const QString& name : saved.keys()) {
        const QString text = QString(name).replace('&', "&&");
        menu()->addAction(text, this, [this, name] {
            Brush brush;
            if (runJob(window(), Tr::tr("Loading %1…").arg(name), Tr::tr("The brush could not be loaded."),
                       [&](const Progress&) { brush = savedBrush(savedBrushes()[name]); }))
                use(name, brush);
        });
        forget->addAction(text, this, [name] {
            QVariantMap rest = savedBrushes();
            rest.remove(name);
            QSettings().setValue(savedBrushesKey, rest);
        });
    }
    menu()->addSeparator();
    menu()->addAction(themeIcon("save"), Tr::tr("Save This Brush…"), this, &BrushPresetButton::savePresent);
    menu()->addMenu(forget)->setVisible(!saved.isEmpty());
}

void BrushPresetButton::use(const QString& name, Brush brush)
{
    setText(QString(name).replace('&', "&&"));
    m_settings.change([&](PaintingSettings& settings) {
        const Brush& old = settings.brush;
        std::tie(brush.flow.erase, brush.wrapsAround, brush.slopeDegrees, brush.heightMetres, brush.keepsToObject) =
            std::tie(old.flow.erase, old.wrapsAround, old.slopeDegrees, old.heightMetres, old.keepsToObject);
        settings.brush = brush;
    });
}

void BrushPresetButton::savePresent()
{
    const QString name = QInputDialog::getText(window(), Tr::tr("Save This Brush"), Tr::tr("Name")).simplified();
    if (name.isEmpty())
        return;
    QVariantMap saved = savedBrushes();
    saved[name] = dumpJson(brushToJson(m_settings->brush, [](const TexturePtr& tip) {
        return Json::array({tip->name.toStdString(), tip->bytes.toBase64().toStdString()});
    }));
    QSettings().setValue(savedBrushesKey, saved);
}

} // namespace daub
