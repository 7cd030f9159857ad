#include "editor/shell/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace daub {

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

} // namespace daub
