agon_module(report host_base host_results)
agon_embed(host_report html/page.css page_css.inc)
