#include "editor/shell/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace daub {

namespace {

struct Remembered {
    const char* key;
    double* value;
    double min;
    double max;
};

/// Erasing and limits are left out: an editor that starts with them would seem broken.
std::vector<Remembered> rememberedOf(ToolSettings& tools)
{
    return {{"brush/radius", &tools.brush.radiusMetres, Brush::minRadiusMetres, Brush::maxRadiusMetres},
            {"brush/hardness", &tools.brush.hardness, 0, 1},
            {"brush/opacity", &tools.brush.flow.opacity, 0, 1},
            {"brush/spacing", &tools.brush.spacing, Brush::minSpacing, Brush::maxSpacing},
            {"brush/red", &tools.color.r, 0, 1},
            {"brush/green", &tools.color.g, 0, 1},
            {"brush/blue", &tools.color.b, 0, 1},
            {"fill/opacity", &tools.fill.opacity, 0, 1},
            {"decal/width", &tools.decal.widthMetres, Decal::minSideMetres, Decal::maxSideMetres},
            {"decal/opacity", &tools.decal.opacity, 0, 1}};
}

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences defaults;
    return {settings.value("language").toString(),
            std::chrono::seconds(settings.value("autosaveSeconds", int(defaults.autosaveInterval.count())).toInt()),
            settings.value("undoMebibytes", uint(defaults.undoMebibytes)).toUInt()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("language", language);
    settings.setValue("autosaveSeconds", int(autosaveInterval.count()));
    settings.setValue("undoMebibytes", uint(undoMebibytes));
}

void installLanguage(const QString& language)
{
    // The source is English, so the first of the user's languages decides; a second choice would override it.
    const QLocale locale(language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language);
    for (const auto& [catalogue, folder] : {std::pair<QString, QString>("daub", ":/i18n"),
                                            {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(locale, catalogue, "_", folder))
            return;
        QCoreApplication::installTranslator(translator);
    }
}

void saveToolSettings(ToolSettings tools)
{
    QSettings settings;
    for (const Remembered& each : rememberedOf(tools))
        settings.setValue(each.key, *each.value);
    settings.setValue("brush/pressureSizes", tools.brush.pressureSizes);
    settings.setValue("brush/pressureFades", tools.brush.pressureFades);
}

void loadToolSettings(ToolSettings& tools)
{
    const QSettings settings;
    for (const auto& [key, value, min, max] : rememberedOf(tools))
        if (const double stored = settings.value(key, *value).toDouble(); stored >= min && stored <= max)
            *value = stored;
    tools.brush.pressureSizes = settings.value("brush/pressureSizes", tools.brush.pressureSizes).toBool();
    tools.brush.pressureFades = settings.value("brush/pressureFades", tools.brush.pressureFades).toBool();
}

} // namespace daub
