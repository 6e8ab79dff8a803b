from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tokens", "0001_initial")]

    # Django supplies these defaults, so the table stays as it is.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="queuedfile",
                    name="encoding",
                    field=models.CharField(blank=True, default="", max_length=40),
                ),
                migrations.AlterField(
                    model_name="queuedfile",
                    name="sheet",
                    field=models.CharField(blank=True, default="", max_length=200),
                ),
            ]
        )
    ]
