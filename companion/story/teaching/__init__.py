"""What a table is told on its first night: an introduction, a lesson at each new step, and a page to keep."""
