agon_module(report host_config host_model)
agon_embed(host_report html/page.css page_css.inc)
agon_embed(host_report picture/picture.css picture_css.inc)
