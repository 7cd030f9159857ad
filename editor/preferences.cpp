#include "editor/preferences.h"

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

/// Erasing is left out: an editor that starts by erasing would seem broken.
std::vector<Remembered> rememberedOf(ToolSettings& tools)
{
    return {{"brush/radius", &tools.brush.radiusMetres, Brush::minRadiusMetres, Brush::maxRadiusMetres},
            {"brush/hardness", &tools.brush.hardness, 0, 1},
            {"brush/opacity", &tools.brush.flow.opacity, 0, 1},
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
}

void loadToolSettings(ToolSettings& tools)
{
    const QSettings settings;
    for (const auto& [key, value, min, max] : rememberedOf(tools))
        if (const double stored = settings.value(key, *value).toDouble(); stored >= min && stored <= max)
            *value = stored;
}

} // namespace daub
